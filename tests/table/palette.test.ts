import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { OPACITY, RAMPS } from '@renderer/lab/heat';
import { mix, rgb } from '@renderer/table/paint/colour';
import { PAINTS } from '@renderer/table/palette';
import { CHALK } from '@renderer/table/theme';
import { contrast, distance, EYES, over } from './colour-vision';

/** Colours that mean different things, and a tint against the bare ground. */
const [APART, VISIBLE] = [15, 7];
const GRASS = '#6e853d';

function variablesOf(palette) {
  const files = ['ui/theme.css', ...(palette === 'usual' ? [] : ['settings/palette.css'])];
  const roots = files.map(
    (file) => readFileSync(resolve(import.meta.dirname, '../../src-renderer', file), 'utf8').split('}')[0],
  );
  return Object.fromEntries(
    [...roots.join().matchAll(/--([\w-]+): (#\w{6});/g)].map(([, name, value]) => [name, value]),
  );
}

function pairsOf(palette) {
  const [page, paint, ramps] = [variablesOf(palette), PAINTS[palette], RAMPS[palette]];
  const [allowed, refused] = [paint.allowedGhost, paint.refusedGhost].map(({ fill }) => over(GRASS, fill));
  const [near, far] = paint.bandTints.map((alpha) => mix(rgb(GRASS), rgb(paint.arc), alpha));
  const heat = (side, band) => mix(rgb(GRASS), ramps[side][band], OPACITY[band]);
  return [
    ['the sides’ paint', paint.a, paint.b, APART],
    ['side a and grass', paint.a, GRASS, APART],
    ['side b and grass', paint.b, GRASS, APART],
    ['the sides’ plates', page['side-a'], page['side-b'], APART],
    ['the sides’ rings', page['side-a-light'], page['side-b-light'], APART],
    ['allowed and refused ghosts', allowed, refused, APART],
    ['an allowed ghost and grass', allowed, GRASS, APART],
    ['a refused ghost and grass', refused, GRASS, APART],
    ['allowed and refused lines', CHALK, paint.refusedLine, APART],
    ['a shot and a refused line', page['brass-bright'], paint.refusedLine, APART],
    ['a refused line and grass', paint.refusedLine, GRASS, APART],
    ['a warning and a plain note', paint.refusedNote, page.paper, APART],
    ['a warning and a ready badge', paint.refusedNote, page['brass-bright'], APART],
    ['a refusal and a prompt', page.refused, page['on-walnut'], APART],
    ['a wavering bar and a steady one', page.refused, page['brass-bright'], APART],
    ['side b’s bar and its empty part', page['side-b'], page['paper-shade'], APART],
    ['red and green ink', page['ink-red'], page['ink-green'], APART],
    ['red and black ink', page['ink-red'], page.ink, APART],
    ['green and black ink', page['ink-green'], page.ink, APART],
    ['an arc’s near and far bands', near, far, VISIBLE],
    ['an arc’s far band and grass', far, GRASS, VISIBLE],
    ...OPACITY.flatMap((_, band) => [
      [`the sides’ losses in band ${band}`, heat('a', band), heat('b', band), APART],
      [`side a’s losses in band ${band} and grass`, heat('a', band), GRASS, VISIBLE],
      [`side b’s losses in band ${band} and grass`, heat('b', band), GRASS, VISIBLE],
    ]),
  ];
}

const confusedIn = (palette, eye) =>
  pairsOf(palette).flatMap(([name, one, other, least]) => {
    const apart = distance(one, other, eye);
    return apart >= least ? [] : [`${name}: ${apart.toFixed(1)}`];
  });

test.each(Object.entries(EYES))('with %s, every pair in the colour-blind palette can be told apart', (_name, eye) => {
  expect(confusedIn('colour-blind', eye)).toEqual([]);
});

test('the measure finds red lost against grass with deuteranopia, and not with full colour vision', () => {
  expect(distance('#dc3d25', GRASS, EYES.deuteranopia)).toBeLessThan(VISIBLE);
  expect(distance('#dc3d25', GRASS, EYES['full colour vision'])).toBeGreaterThan(APART);
});

test('lettering in the colour-blind palette can be read', () => {
  const [page, paint] = [variablesOf('colour-blind'), PAINTS['colour-blind']];
  const letterings = [
    ['#ffffff', page['side-a']],
    ['#ffffff', page['side-b']],
    [page['ink-red'], page['paper-shade']],
    [page['ink-green'], page['paper-shade']],
    [page.refused, page['walnut-raised']],
    [paint.refusedInk, paint.refusedNote],
  ];
  expect(letterings.filter(([ink, ground]) => !(contrast(ink, ground) >= 4.5))).toEqual([]);
});
