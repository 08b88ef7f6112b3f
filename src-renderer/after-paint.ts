/** A hidden window draws no frames, and is waited for no longer than this. */
const PATIENCE_MILLISECONDS = 500;

/** Resolves once what has been rendered is on the screen. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MILLISECONDS);
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)));
  });
