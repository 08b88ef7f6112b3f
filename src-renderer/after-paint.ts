/** A hidden window draws no frames, and is waited for no longer than this. */
const PATIENCE_MILLISECONDS = 500;

const patiently = (wait: (done: () => void) => void): Promise<void> =>
  new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MILLISECONDS);
    wait(resolve);
  });

function onFirstPaint(done: () => void): void {
  new PerformanceObserver((entries, observer) => {
    if (entries.getEntriesByName('first-contentful-paint').length === 0) return;
    observer.disconnect();
    done();
  }).observe({ type: 'paint', buffered: true });
}

let firstPaint: Promise<void> | undefined;

/** Resolves once what has been rendered is on the screen. */
export async function afterPaint(): Promise<void> {
  await Promise.all([
    // The first frame is still being drawn, on other threads, two animation frames later.
    (firstPaint ??= patiently(onFirstPaint)),
    patiently((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))),
  ]);
}
