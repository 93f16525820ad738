import { scramble } from "../../src/solver/assembly/cards";

let state: u32 = 0;

export function seed(value: u32): void {
  state = scramble(value);
}

export function randomBelow(limit: i32): i32 {
  return i32((u64(scramble(state++)) * u64(limit)) >> 32);
}

/** Uniform between -size and size. */
export function randomWeight(size: f32): f32 {
  return (f32(randomBelow(20001) - 10000) / 10000) * size;
}
