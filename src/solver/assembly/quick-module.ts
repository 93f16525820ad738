export { continueBestFirst, positionsVisited, startBestFirst } from "./best-first";
export { beChoosy } from "./moves";
export { WEIGHTS } from "./network";
export { useWeights } from "./piles";
export { firstCell, INPUT, loadRoot } from "./position";
export { SOLUTION, solutionLength } from "./win";
