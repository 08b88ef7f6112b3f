import { expect, test } from 'vitest';
import { scrollReader } from '@renderer/table/scrolling';

const scroll = (more) => ({ deltaX: 0, deltaY: 0, deltaMode: 0, ctrlKey: false, timeStamp: 0, ...more });
const NOTCH = scroll({ deltaY: -120, wheelDeltaY: 120 });
const SWIPE = scroll({ deltaX: 2, deltaY: -12, wheelDeltaY: 36 });

test('left to itself, the table zooms for a wheel and pans for two fingers', () => {
  expect(scrollReader()(NOTCH, undefined)).toEqual({ zoom: 1.2 });
  expect(scrollReader()(SWIPE, 'automatic')).toEqual({ pan: [-2, 12] });
});

test('a swipe that gathers speed stays a pan, until the fingers have rested', () => {
  const read = scrollReader();
  read(SWIPE, 'automatic');
  expect(read({ ...NOTCH, timeStamp: 16 }, 'automatic')).toHaveProperty('pan');
  expect(read({ ...NOTCH, timeStamp: 900 }, 'automatic')).toHaveProperty('zoom');
});

test('a smooth mouse wheel zooms by parts of a notch, and a tilted one pans', () => {
  expect(scrollReader()(SWIPE, 'mouse')).toEqual({ zoom: expect.closeTo(1.2 ** 0.1) });
  expect(scrollReader()(scroll({ deltaX: 40 }), 'mouse')).toHaveProperty('pan');
});

test('on a trackpad even a flick that looks like a notch pans', () => {
  expect(scrollReader()(NOTCH, 'trackpad')).toEqual({ pan: [-0, 120] });
});

test.each(['automatic', 'mouse', 'trackpad'])('a pinch zooms when the setting is %s', (pointer) => {
  expect(scrollReader()({ ...SWIPE, ctrlKey: true }, pointer)).toEqual({ zoom: Math.exp(0.12) });
});
