export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

export const median = (numbers: readonly number[]): number =>
  [...numbers].sort((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;

/** The items from the least measure to the greatest. */
export function sortedBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, size: measure(item) }))
    .sort((a, b) => a.size - b.size)
    .map(({ item }) => item);
}

/** Turns a network's scores for rival answers into costs: minus the logarithm of each one's chance. */
export function costsOf(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const total = best + Math.log(sum(scores.map((score) => Math.exp(score - best))));
  return scores.map((score) => total - score);
}
