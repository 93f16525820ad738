export interface NetworkShape {
  readonly hidden: 32 | 64;
  /** Whether it also sees which card lies over which. */
  readonly pairs: boolean;
}

export type NetworkName = "quick" | "par";

/** The quick network is small so that a first visit loads little. A change needs retraining. */
export const NETWORKS: Record<NetworkName, NetworkShape> = {
  quick: { hidden: 32, pairs: false },
  par: { hidden: 64, pairs: true },
};
