import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "./context.ts";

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
