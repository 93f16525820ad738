/** The Daily's own strokes, kept out of the first load. */
export const DAILY_ICONS = {
  earlier: "m14.5 6-6 6 6 6",
  later: "m9.5 6 6 6-6 6",
  watch: "M8 5.5v13L18.5 12Z",
} as const;
