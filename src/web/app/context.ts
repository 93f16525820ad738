import { type ComponentType, createContext, h } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { App } from "./app.ts";

/** Hands an object to a view and to every view inside it. */
export interface Scope<Value> {
  use(): Value;
  around<Props extends object>(value: Value, View: ComponentType<Props>): ComponentType<Props>;
}

export function createScope<Value>(): Scope<Value> {
  const Context = createContext<Value | undefined>(undefined);
  return {
    use: () => useContext(Context) as Value,
    around: (value, View) => (props) => h(Context.Provider, { value }, h(View, props)),
  };
}

export const APP = createScope<App>();
export const useApp = APP.use;

/** What `find` gives, found again when an input changes. The last value stays until then. */
export function useAsync<Value>(
  find: () => Promise<Value>,
  inputs: readonly unknown[],
): Value | undefined {
  const { errors } = useApp();
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    let isWanted = true;
    errors.inBackground(() => find().then((found) => isWanted && setValue(found)));
    return () => {
      isWanted = false;
    };
  }, inputs);
  return value;
}
