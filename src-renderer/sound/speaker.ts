// Plays sounds at the player's volume. Nothing of Web Audio is made until the first is wanted.
import { DEFAULT_VOLUME } from '@shared/protocol/settings';
import { useApp } from '../app-state';
import { merged, type Sound } from './sounds';
import SynthesisWorker from './synthesis.worker?worker';
import { SAMPLE_RATE } from './track';

type Samples = Float32Array<ArrayBuffer>;

/** However fast play goes, a sound of one kind is not begun again any sooner. */
const REST_MILLISECONDS = 400;
const MOST_AT_ONCE = 4;
const FADE_SECONDS = 0.03;

/** Null where there is nothing to play on. */
let synthesiser: Promise<Worker | null> | undefined;
const lastBegun = new Map<Sound['kind'], number>();
/** Those that are being made, oldest first. */
const awaited: { wanted: boolean }[] = [];
const sounding = new Set<GainNode>();

/** The ear hears the square as an even slope. */
function loudness(): number {
  const { muted, volume = DEFAULT_VOLUME } = useApp.getState().settings;
  return muted ? 0 : volume ** 2;
}

function fadeTo(level: number): void {
  for (const { gain, context } of sounding) gain.setTargetAtTime(level, context.currentTime, FADE_SECONDS);
}

function begin(context: AudioContext, samples: Samples): void {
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

async function open(): Promise<Worker | null> {
  const { mediaDevices } = navigator;
  // With no device, there is no call to start an audio thread and a worker.
  if (!(await mediaDevices.enumerateDevices()).some(({ kind }) => kind === 'audiooutput')) {
    mediaDevices.addEventListener('devicechange', () => (synthesiser = undefined), { once: true });
    return null;
  }
  const context = new AudioContext();
  const worker = new SynthesisWorker();
  worker.addEventListener('message', ({ data }: MessageEvent<Samples>) => {
    if (awaited.shift()?.wanted) begin(context, data);
  });
  useApp.subscribe(() => fadeTo(loudness()));
  return worker;
}

/** A sound that cannot be played is not worth a word. */
export function sound(sounds: readonly Sound[]): void {
  if (loudness() === 0 || awaited.length + sounding.size >= MOST_AT_ONCE) return;
  const now = performance.now();
  const rested = merged(sounds).filter(({ kind }) => now - (lastBegun.get(kind) ?? -Infinity) >= REST_MILLISECONDS);
  if (rested.length === 0) return;
  for (const { kind } of rested) lastBegun.set(kind, now);
  awaited.push({ wanted: true });
  synthesiser ??= open().catch(() => null);
  void synthesiser.then((worker) => {
    if (worker) worker.postMessage(rested);
    else awaited.shift();
  });
}

/** Fades out whatever is sounding. */
export function hush(): void {
  for (const each of awaited) each.wanted = false;
  fadeTo(0);
  sounding.clear();
}
