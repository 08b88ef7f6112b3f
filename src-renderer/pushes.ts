// What the main process tells the page unasked.
import { readPush, type Push } from '@shared/protocol/pushes';

/** Returns the function that stops listening. */
export const listen = (listener: (push: Push) => void): (() => void) =>
  window.muster.onPush((message) => listener(readPush(message)));
