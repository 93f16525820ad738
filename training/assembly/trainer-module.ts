export { WEIGHTS, WEIGHTS_SIZE } from "../../src/solver/assembly/network";
export { INPUT, loadRoot } from "../../src/solver/assembly/position";
export { lessonsMade, studyDeal } from "./examples";
export { initialise, learn, publish } from "./learner";
export { randomBelow, seed } from "./random";
