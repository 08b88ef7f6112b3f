// Plays sounds at the player's volume. Nothing of Web Audio is made until the first is wanted.
import { DEFAULT_VOLUME } from '@shared/protocol/settings';
import { useApp } from '../app-state';
import { merged, type Sound } from './sounds';
import { synthesise } from './synthesis';
import { SAMPLE_RATE } from './track';

/** However fast play goes, a sound of one kind is not begun again any sooner. */
const REST_MILLISECONDS = 400;
const MOST_AT_ONCE = 3;
const FADE_SECONDS = 0.03;

/** Null where there is nothing to play on. */
let opened: Promise<AudioContext | null> | undefined;
const lastBegun = new Map<Sound['kind'], number>();
const sounding = new Set<GainNode>();
let hushes = 0;

/** The ear hears the square as an even slope. */
function loudness(): number {
  const { muted, volume = DEFAULT_VOLUME } = useApp.getState().settings;
  return muted ? 0 : volume ** 2;
}

async function open(): Promise<AudioContext | null> {
  const { mediaDevices } = navigator;
  // With no device, Chromium would make a context all the same, and then report an error.
  if ((await mediaDevices.enumerateDevices()).some(({ kind }) => kind === 'audiooutput')) return new AudioContext();
  mediaDevices.addEventListener('devicechange', () => (opened = undefined), { once: true });
  return null;
}

function fadeTo(level: number): void {
  for (const { gain, context } of sounding) gain.setTargetAtTime(level, context.currentTime, FADE_SECONDS);
}

useApp.subscribe(() => fadeTo(loudness()));

function begin(context: AudioContext, sounds: readonly Sound[]): void {
  const samples = synthesise(sounds, Math.random);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  const voice = new GainNode(context, { gain: loudness() });
  source.connect(voice).connect(context.destination);
  source.addEventListener('ended', () => {
    sounding.delete(voice);
    voice.disconnect();
  });
  sounding.add(voice);
  source.start();
}

/** A sound that cannot be played is not worth a word. */
export function sound(sounds: readonly Sound[]): void {
  if (loudness() === 0 || sounding.size >= MOST_AT_ONCE) return;
  const now = performance.now();
  const rested = merged(sounds).filter(({ kind }) => now - (lastBegun.get(kind) ?? -Infinity) >= REST_MILLISECONDS);
  if (rested.length === 0) return;
  for (const { kind } of rested) lastBegun.set(kind, now);
  const asked = hushes;
  opened ??= open();
  opened.then((context) => context && asked === hushes && begin(context, rested)).catch(() => undefined);
}

/** Fades out whatever is sounding. */
export function hush(): void {
  hushes++;
  fadeTo(0);
  sounding.clear();
}
