// How each sound is made. There are no recordings.
import { upTo } from '@shared/lists';
import { countOf, type Sound } from './sounds';
import { Track } from './track';

/** Beyond this the ear counts no more, and the rest only add to the rumble. */
const MOST_SHOTS = 32;

/** When each of `count` is heard. One leads, most follow close on him, and a few are late. */
function ragged(track: Track, count: number, seconds: number, most = MOST_SHOTS): number[] {
  const heard = Math.min(count, most);
  const spread = seconds * Math.min(1, 0.3 + heard / most);
  return upTo(heard).map((n) => (n === 0 ? 0 : spread * track.random() ** 1.5));
}

/** From about a tenth for one man, to 1 for a regiment. */
const weightOf = (count: number): number => Math.min(1, Math.log2(1 + count) / 8);

function muskets(track: Track, count: number): void {
  for (const at of ragged(track, count, 0.6)) {
    const level = track.between(0.2, 0.38);
    track.noise({ at, level, decay: 0.009 }, 500, track.between(2200, 4200));
    track.noise({ at, level: level * 0.6, decay: 0.04 }, 90, track.between(450, 800));
  }
  track.noise({ at: 0, level: 0.2 * weightOf(count), attack: 0.1, decay: 0.2 }, 50, 260);
}

/** Smokeless powder: a high, dry crack. */
function crack(track: Track, at: number, level: number): void {
  track.noise({ at, level, decay: 0.005 }, 2000, 9000);
  track.noise({ at, level: level * 0.25, decay: 0.03 }, 700, 2500);
}

function rifles(track: Track, count: number): void {
  for (const at of ragged(track, count, 0.7, 10)) crack(track, at, track.between(0.35, 0.55));
}

function machineGun(track: Track): void {
  for (const round of upTo(8)) {
    const at = round * 0.075;
    crack(track, at, track.between(0.34, 0.42));
    track.tone({ at, level: 0.12, decay: 0.012 }, 170, 1.6);
  }
}

function guns(track: Track, count: number): void {
  for (const at of ragged(track, count, 0.45, 3)) {
    track.noise({ at, level: 0.2, decay: 0.02 }, 200, 1600);
    track.noise({ at, level: 0.42, attack: 0.004, decay: 0.24 }, 35, 240);
    track.tone({ at, level: 0.3, attack: 0.003, decay: 0.12 }, track.between(52, 64), 2.2);
  }
}

function rockets(track: Track): void {
  for (const at of [0, 0.16]) track.noise({ at, level: 0.14, attack: 0.12, decay: 0.13 }, 900, 3200);
  track.noise({ at: 0.6, level: 0.35, decay: 0.12 }, 50, 400);
}

/** The rush of something through the air, and its fall. */
function flight(track: Track, at: number, hertz: number): void {
  track.noise({ at, level: 0.05, attack: 0.12, decay: 0.06 }, hertz, hertz * 1.5);
  track.noise({ at: at + 0.42, level: 0.09, decay: 0.012 }, 150, 700);
}

function bows(track: Track, count: number): void {
  for (const at of ragged(track, count, 0.3, 10)) {
    track.tone({ at, level: 0.05, decay: 0.025 }, track.between(170, 260), 1.3);
    flight(track, at, track.between(2800, 4200));
  }
}

function thrown(track: Track, count: number): void {
  for (const at of ragged(track, count, 0.3, 6)) flight(track, at, track.between(700, 1300));
}

/** Each die bounces, lower and sooner each time. */
function dice(track: Track, count: number): void {
  for (const first of ragged(track, count, 0.09, 5)) {
    const hertz = track.between(1700, 2700);
    for (let bounce = 0, at = first, gap = track.between(0.08, 0.12); bounce < 5; bounce++, at += gap, gap *= 0.7) {
      const level = 0.16 * 0.7 ** bounce;
      track.tone({ at, level: level * 0.6, decay: 0.004 }, hertz * track.between(0.92, 1.08));
      track.noise({ at, level, decay: 0.005 }, 300, 1500);
    }
  }
}

/** It slides off the pack, and is snapped down. */
function card(track: Track): void {
  track.noise({ at: 0, level: 0.06, attack: 0.07, decay: 0.015 }, 2500, 7000);
  track.noise({ at: 0.11, level: 0.16, decay: 0.007 }, 600, 3500);
}

function melee(track: Track): void {
  track.noise({ at: 0, level: 0.07, attack: 0.08, decay: 0.12 }, 120, 600);
  for (const at of ragged(track, 4, 0.42, 4)) {
    const hertz = track.between(1100, 1700);
    // Steel rings in partials that are out of tune with one another.
    for (const partial of [1, 1.59, 2.76]) track.tone({ at, level: 0.04 / partial, decay: 0.04 }, hertz * partial);
    track.noise({ at, level: 0.08, decay: 0.006 }, 400, 3000);
  }
}

/** A side drum: a swelling roll, and two beats. */
function drum(track: Track): void {
  const beat = (at: number, level: number): void => {
    track.tone({ at, level, decay: 0.04 }, 165, 1.4);
    track.noise({ at, level: level * 0.8, decay: 0.045 }, 1200, 5000);
  };
  for (const stroke of upTo(12)) beat(stroke * 0.05, 0.04 + stroke * 0.007);
  for (const at of [0.62, 0.98]) beat(at, 0.22);
}

const MAKERS: Record<Sound['kind'], (track: Track, count: number) => void> = {
  ball: muskets,
  bullet: rifles,
  burst: machineGun,
  shell: guns,
  rocket: rockets,
  arrow: bows,
  stone: thrown,
  spear: thrown,
  dice,
  card,
  melee,
  drum,
};

/** The sounds together, as samples. No two are quite alike. */
export function synthesise(sounds: readonly Sound[], random: () => number): Float32Array<ArrayBuffer> {
  const track = new Track(random);
  for (const sound of sounds) MAKERS[sound.kind](track, countOf(sound));
  return track.finish();
}
