/** Sends what is waiting, and fetches the code that a Daily needs offline. */
export async function keepDailiesGoing(): Promise<void> {
  await Promise.all([import("./help.ts"), import("./link.ts")]);
}
