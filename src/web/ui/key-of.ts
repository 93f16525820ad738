/**
 * A key's name in lower case. Where a layout has no Latin letters, or needs Shift for its digits,
 * the key goes by its place on the keyboard.
 */
export function keyOf({ key, code }: KeyboardEvent): string {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  // Arabic and full-width layouts have question marks of their own.
  if (key === "؟" || key === "？") return "?";
  const isForeign = key === "Process" || /^[^ -~]{1,2}$/.test(key);
  return (digit ?? ((isForeign && letter) || key)).toLowerCase();
}
