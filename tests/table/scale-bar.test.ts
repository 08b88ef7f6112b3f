import { fitted, toPixels } from '@renderer/table/camera';
import { scaleBarBox } from '@renderer/table/rulers';
import { expect, test } from 'vitest';

test.each([1, 1.5])('the scale bar hides no corner of a fitted table, at a text scale of %d', (textScale) => {
  const table = { width: 48, height: 48 };
  const viewport = { width: 500, height: 480 };
  const camera = fitted({ table, viewport });
  const bar = scaleBarBox({ camera, table, viewport, pixelRatio: 1, moving: false }, textScale);
  expect(bar.top).toBeGreaterThanOrEqual(toPixels(camera, [0, table.height])[1]);
  expect(bar.bottom).toBeLessThanOrEqual(viewport.height);
});
