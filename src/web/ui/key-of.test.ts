import { expect, test } from "vitest";
import { keyOf } from "./key-of.ts";

test.each([
  ["Arabic", "ا", "KeyH", "h"],
  ["Arabic, two letters on one key", "لا", "KeyB", "b"],
  ["Japanese input", "Process", "KeyU", "u"],
  ["French digits", "é", "Digit2", "2"],
  ["French letters", "a", "KeyQ", "a"],
  ["German question mark", "?", "Minus", "?"],
  ["Arabic question mark", "؟", "Slash", "?"],
  ["any arrow", "ArrowUp", "ArrowUp", "arrowup"],
])("%s: %s at %s is %s", (_layout, key, code, name) => {
  expect(keyOf({ key, code })).toBe(name);
});
