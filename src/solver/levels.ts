/** From the easiest. A deal's level says how many free cells it needs: up to 1, then 2, 3 and 4. */
export const LEVELS = ["easy", "medium", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];
