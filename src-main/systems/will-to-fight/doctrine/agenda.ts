// W2.1: which units get this turn's activations, and for what.
import type { Agenda } from '@main/opponent/mind';
import { distance } from '@shared/geometry/point';
import { least, sum } from '@shared/lists';
import type { Unit } from '@shared/systems/will-to-fight/units';
import type { Activations } from '@shared/systems/will-to-fight/view';
import { checkMayMove } from '../activation';
import { bestCharge, bestMoves, bestShot, rallyGain } from './choices';
import { turnsToGo } from './gaits';
import { NEAR } from './marches';
import { errandFor, type Errand, type Outlook } from './outlook';
import type { Case } from './worth';

export type Use = 'charge' | 'move' | 'move-and-shoot' | 'shoot' | 'rally';

/** The cheapest activation that serves. */
const TAKES: Record<Use, keyof Activations> = {
  charge: 'move',
  move: 'move',
  'move-and-shoot': 'full',
  shoot: 'shoot',
  rally: 'full',
};

/** About as many units as a turn's activations can keep on the march. */
const SPEARHEAD = 6;

export interface Briefing {
  unit: Unit;
  errand: Errand;
  /** What multiplies the urgency of its errand. */
  haste: number;
}

/** The leading units close up on each other, and the rest follow when there are activations to spare. */
export function briefingsOf(outlook: Outlook, units: readonly Unit[]): Briefing[] {
  const errands = units.map((unit) => {
    const errand = errandFor(outlook, unit);
    return { unit, errand, turns: errand.routes && !unit.dummy ? turnsToGo(errand.routes, unit) : 0 };
  });
  const leading = errands
    .filter(({ turns, errand }) => turns > 0 && errand.duty !== 'reserve')
    .sort((a, b) => a.turns - b.turns)
    .slice(0, SPEARHEAD);
  const mean = sum(leading.map(({ turns }) => turns)) / Math.max(1, leading.length);
  return errands.map((each) => {
    const haste = leading.includes(each)
      ? 1.2 + Math.max(-0.3, Math.min(0.3, 0.15 * (each.turns - mean)))
      : outlook.weights.following;
    return { unit: each.unit, errand: each.errand, haste };
  });
}

/** Finding a unit's moves is dear, so it is done for this many more units than can move. */
const SPARE = { usual: 2, hurried: 0 };

/** Roughly how much a unit has to gain by moving: ground to cover, an enemy at hand, or a gun to lay. */
function promiseOf({ unit, errand, pace, watched }: Case): number {
  const nearest = Math.min(NEAR, ...watched.map(({ middle }) => distance(middle, unit.at)));
  const marching = errand.routes && turnsToGo(errand.routes, unit) > 0 ? pace : 0;
  return marching + (unit.dummy ? 0 : 2 * (1 - nearest / NEAR)) + (unit.shots ? 1 : 0);
}

function usesOf(given: Case, mayMove: boolean, left: Activations): { use: Use; gain: number }[] {
  // G4: the General has the time to weigh every move with care.
  const { stance, hurried = false } = given.outlook.mind;
  const roughly = hurried || !stance;
  const { alone, andShoot } = mayMove
    ? bestMoves(given, { shoots: left.full > 0, roughly })
    : { alone: null, andShoot: null };
  const gains: Record<Use, number | undefined> = {
    shoot: bestShot(given)?.gain,
    move: alone?.gain,
    charge: bestCharge(given)?.gain,
    'move-and-shoot': andShoot?.gain,
    rally: rallyGain(given),
  };
  return (Object.keys(gains) as Use[]).flatMap((use) => (gains[use] ? [{ use, gain: gains[use] }] : []));
}

interface Share {
  left: Activations;
  gain: number;
  uses: Agenda['uses'];
}

/** The best of all the ways to share out the activations that are left. */
export function shareOut({ mind }: Outlook, cases: readonly Case[], left: Activations): Agenda['uses'] {
  let shares: Share[] = [{ left, gain: 0, uses: [] }];
  const movers = cases
    .filter(({ outlook, unit }) => !checkMayMove(outlook.board, unit, true))
    .map((given) => ({ given, promise: promiseOf(given) }))
    .sort((a, b) => b.promise - a.promise)
    .slice(0, left.full + left.move + SPARE[mind.hurried ? 'hurried' : 'usual'])
    .map(({ given }) => given);
  for (const given of cases) {
    const uses = usesOf(given, movers.includes(given), left);
    if (uses.length === 0) continue;
    const byLeft = new Map<number, Share>();
    const keep = (share: Share): void => {
      const key = (share.left.full * 10 + share.left.move) * 10 + share.left.shoot;
      if (share.left.full >= 0 && share.gain > (byLeft.get(key)?.gain ?? -1)) byLeft.set(key, share);
    };
    for (const share of shares) {
      keep(share);
      for (const { use, gain } of uses) {
        const takes = share.left[TAKES[use]] > 0 ? TAKES[use] : 'full';
        const spent = { ...share.left, [takes]: share.left[takes] - 1 };
        keep({ left: spent, gain: share.gain + gain, uses: [...share.uses, { unit: given.unit.id, use }] });
      }
    }
    shares = [...byLeft.values()];
  }
  return least(shares, ({ gain }) => -gain)?.uses ?? [];
}
