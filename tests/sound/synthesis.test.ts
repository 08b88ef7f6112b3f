import { expect, test } from 'vitest';
import { merged } from '@renderer/sound/sounds';
import { synthesise } from '@renderer/sound/synthesis';
import { CEILING, SAMPLE_RATE } from '@renderer/sound/track';
import { seeded } from '@renderer/table/paint/chance';

const KINDS = [
  'ball',
  'bullet',
  'burst',
  'shell',
  'rocket',
  'arrow',
  'stone',
  'spear',
  'dice',
  'card',
  'melee',
  'drum',
];

const samplesOf = (...sounds) => synthesise(sounds, seeded(7));

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const energyOf = (samples) => samples.reduce((total, sample) => total + sample ** 2, 0);

/** The root mean square of its frequencies, in hertz. */
function pitchOf(samples) {
  const slopes = samples.subarray(1).map((sample, n) => sample - samples[n]);
  return (Math.sqrt(energyOf(slopes) / energyOf(samples)) * SAMPLE_RATE) / (2 * Math.PI);
}

test.each(KINDS)('%s is short and soft, and neither begins nor ends with a click', (kind) => {
  const samples = samplesOf({ kind, count: 12 });
  expect(samples.length / SAMPLE_RATE).toBeLessThan(2);
  expect(peakOf(samples)).toBeGreaterThan(0.05);
  expect(peakOf(samples)).toBeLessThan(0.6);
  expect(peakOf([samples[0], ...samples.subarray(-20)])).toBeLessThan(0.003);
});

test('everything at once stays under the ceiling', () => {
  expect(peakOf(samplesOf(...KINDS.map((kind) => ({ kind, count: 900 }))))).toBeLessThanOrEqual(CEILING);
});

test('a volley grows with the number who fire', () => {
  const energies = [1, 6, 20, 300].map((count) => energyOf(samplesOf({ kind: 'ball', count })));
  expect(energies.slice(1).map((energy, n) => energy > 1.4 * energies[n])).toEqual([true, true, true]);
});

test('guns are deeper than muskets, modern rifles sharper, and bows softer', () => {
  const [muskets, guns, rifles, bows] = ['ball', 'shell', 'bullet', 'arrow'].map((kind) =>
    samplesOf({ kind, count: 12 }),
  );
  expect(pitchOf(guns)).toBeLessThan(pitchOf(muskets) / 2);
  expect(pitchOf(rifles)).toBeGreaterThan(pitchOf(muskets) * 2);
  expect(energyOf(bows)).toBeLessThan(energyOf(muskets) / 2);
});

test('companies that fire together make one volley', () => {
  const sounds = [
    { kind: 'ball', count: 30 },
    { kind: 'shell', count: 1 },
    { kind: 'ball', count: 25 },
    { kind: 'arrow', count: 0 },
  ];
  expect(merged(sounds)).toEqual([
    { kind: 'ball', count: 55 },
    { kind: 'shell', count: 1 },
  ]);
});
