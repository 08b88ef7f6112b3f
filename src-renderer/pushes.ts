// What the main process tells the page unasked.
import { readPush, type Push } from '@shared/protocol/pushes';
import { onPush } from './main-process';

/** Returns the function that stops listening. */
export const listen = (listener: (push: Push) => void): (() => void) =>
  onPush((message) => listener(readPush(message)));
