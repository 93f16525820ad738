import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** What a screen needs to know of its place among the others. */
export interface Layer {
  /** A screen under another stays as it is, out of sight, until the other closes. */
  readonly isOnTop: boolean;
  readonly close: () => void;
}

export const LayerContext = createContext<Layer>({ isOnTop: true, close: () => {} });
export const useLayer = (): Layer => useContext(LayerContext);
