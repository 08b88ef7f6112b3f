/** Time for the next screen to be drawn. */
const WAIT_MILLISECONDS = 300;

/** V8 does not see how much a table's canvases and elements hold, and would let several battles' worth pile up. */
export function sweepUp(): void {
  const { gc } = globalThis as { gc?: () => void };
  setTimeout(() => gc?.(), WAIT_MILLISECONDS);
}
