export * from "./par-module";
export { beChoosy, continueBestFirst, positionsVisited, startBestFirst } from "./quick-module";
