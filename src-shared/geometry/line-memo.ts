import type { Point } from './point';

const SLOTS = 1 << 14;
const ENDS = 4;

/** Recent answers about lines, with no key to build. Each line has one slot, and takes it from whichever was there. */
export class LineMemo<Rule> {
  private readonly ends = new Float64Array(SLOTS * ENDS).fill(NaN);
  private readonly rules = new Array<Rule | undefined>(SLOTS).fill(undefined);
  private readonly answers = new Uint8Array(SLOTS);

  private static slotOf(from: Point, to: Point): number {
    return (from[0] * 73_856.093 + from[1] * 19_349.663 + to[0] * 83_492.791 + to[1] * 51_331.741) & (SLOTS - 1);
  }

  get(from: Point, to: Point, rule: Rule): boolean | undefined {
    const slot = LineMemo.slotOf(from, to);
    const { ends } = this;
    const first = slot * ENDS;
    const isSame =
      ends[first] === from[0] && ends[first + 1] === from[1] && ends[first + 2] === to[0] && ends[first + 3] === to[1];
    return isSame && this.rules[slot] === rule ? this.answers[slot] === 1 : undefined;
  }

  set(from: Point, to: Point, rule: Rule, answer: boolean): boolean {
    const slot = LineMemo.slotOf(from, to);
    const first = slot * ENDS;
    this.ends[first] = from[0];
    this.ends[first + 1] = from[1];
    this.ends[first + 2] = to[0];
    this.ends[first + 3] = to[1];
    this.rules[slot] = rule;
    this.answers[slot] = Number(answer);
    return answer;
  }
}
