// A short stretch of sound, built up from bursts of noise and ringing tones.

export const SAMPLE_RATE = 32_000;

/** No sample is louder, however many sounds are added. */
export const CEILING = 0.7;

/** Times are in seconds. */
interface Envelope {
  at: number;
  level: number;
  attack?: number;
  /** How long it takes to fall to about a third. */
  decay: number;
}

/** After so many decays, a sound is under a four-hundredth of its level. */
const DECAYS = 6;
const MOST_SECONDS = 2.5;

const smoothing = (hertz: number): number => 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE);

export class Track {
  private readonly samples = new Float32Array(MOST_SECONDS * SAMPLE_RATE);
  private length = 0;

  /** `random` gives numbers from 0 up to 1. */
  constructor(readonly random: () => number) {}

  between(least: number, most: number): number {
    return least + (most - least) * this.random();
  }

  /** Noise between two frequencies. A narrow band is made up to about the level of a wide one. */
  noise(envelope: Envelope, lowHertz: number, highHertz: number): void {
    const [fast, slow] = [smoothing(highHertz), smoothing(lowHertz)];
    const gain = 1 / Math.sqrt(fast);
    let [once, twice, under] = [0, 0, 0];
    this.add(envelope, () => {
      once += fast * (2 * this.random() - 1 - once);
      twice += fast * (once - twice);
      under += slow * (twice - under);
      return gain * (twice - under);
    });
  }

  /** It starts `bend` times as high, and sinks to its pitch, as a struck skin or a string does. */
  tone(envelope: Envelope, hertz: number, bend = 1): void {
    const sinking = Math.exp(-2 / (envelope.decay * SAMPLE_RATE));
    let [phase, sharp] = [0, bend - 1];
    this.add(envelope, () => {
      sharp *= sinking;
      phase += (2 * Math.PI * hertz * (1 + sharp)) / SAMPLE_RATE;
      return Math.sin(phase);
    });
  }

  finish(): Float32Array<ArrayBuffer> {
    return this.samples.slice(0, this.length).map((sample) => CEILING * Math.tanh(sample / CEILING));
  }

  private add({ at, level, attack = 0.001, decay }: Envelope, next: () => number): void {
    const start = Math.round(at * SAMPLE_RATE);
    const end = Math.min(this.samples.length, start + Math.round((attack + DECAYS * decay) * SAMPLE_RATE));
    const [rise, fall] = [attack * SAMPLE_RATE, Math.exp(-1 / (decay * SAMPLE_RATE))];
    for (let n = start, loudness = 0; n < end; n++) {
      loudness = n - start <= rise ? (level * (n - start)) / rise : loudness * fall;
      this.samples[n] = (this.samples[n] ?? 0) + loudness * next();
    }
    this.length = Math.max(this.length, end);
  }
}
