/** Resolves once the next frame has been drawn, so that what follows cannot hold it up. */
export const afterNextFrame = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
