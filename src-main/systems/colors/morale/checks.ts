// C6.1: who must check, and how failure spreads.
import { byId } from '@main/engine/by-id';
import { areWithin } from '@shared/geometry/polygon';
import { sees } from '@shared/geometry/sight';
import type { Loss } from '@shared/systems/colors/events';
import type { Cause, Nerve, Volley } from '@shared/systems/colors/reckonings';
import { bodyOf, footprintOf } from '@shared/systems/colors/shapes';
import { MOST_GAP, SEEN_WITHIN, WOODS_SIGHT } from '@shared/systems/colors/tables';
import { figuresOf, isOnField, skillAt, startingFiguresOf, type Company } from '@shared/systems/colors/units';
import { boardOf, companiesOf, type Board } from '../board';
import { isInFlank } from '../fire/bearing';
import type { Movement } from '../movement/phase';
import type { Context, State } from '../state';
import { giveWay, perilOf } from './giving-way';
import { nerveOf, rollNerve } from './nerve';

/** What an impulse has done so far, as morale needs to know it. */
export interface Ordeal {
  /** Each company's figures as the impulse began. */
  began: Map<string, number>;
  /** Those that have given way: each as it stood, and what it did. */
  failures: { company: Company; result: ReturnType<typeof giveWay> }[];
}

/** Why a company must check in this phase. */
export interface Alarm {
  causes: Set<Cause>;
  /** C6.3: one of them is more than artillery fire, or a friend's failure from that alone. */
  grave: boolean;
  /** The enemy that it would run from. */
  threat?: Company;
  charging?: boolean;
  heldInMelee?: boolean;
}

export class Checks {
  private readonly alarms = new Map<Company, Alarm>();
  private readonly checked = new Set<Company>();

  constructor(
    private readonly context: Context,
    private readonly state: State,
    private readonly ordeal: Ordeal,
  ) {}

  alarm(company: Company, cause: Cause, more: Partial<Omit<Alarm, 'causes'>> = {}): void {
    const alarm = this.alarms.get(company) ?? { causes: new Set(), grave: false };
    const grave = alarm.grave || (more.grave ?? cause !== 'artillery');
    this.alarms.set(company, { ...alarm, ...more, causes: alarm.causes.add(cause), grave });
  }

  /** Those of them that have cause check together. Returns the friends that their failures have given cause. */
  together(companies: readonly Company[]): Company[] {
    const { context, state } = this;
    const board = boardOf(context.scenario, state);
    const rolled = companies.flatMap((company) => {
      const alarm = this.alarms.get(company);
      if (!alarm || this.checked.has(company) || !isOnField(company)) return [];
      this.checked.add(company);
      const nerve = this.nerveOf(board, company, alarm);
      const check = {
        company: company.id,
        causes: [...alarm.causes],
        ...nerve,
        ...rollNerve(context.dice, company, nerve),
      };
      return [{ company, stood: { ...company }, alarm, check }];
    });
    if (rolled.length > 0) context.emit({ type: 'morale', checks: rolled.map(({ check }) => check) });
    const failed = rolled
      .flatMap(({ check: { result }, ...each }) =>
        result === 'holds' ? [] : [{ ...each, result, peril: perilOf(board, each.company, each.alarm.threat) }],
      )
      .map(({ company, result, peril, ...each }) => ({
        ...each,
        result: giveWay(context, state, company, result, peril),
      }));
    const alarmed = failed.flatMap(({ stood, alarm, result }) => {
      this.ordeal.failures.push({ company: stood, result });
      return companiesOf(board, stood.side).filter((friend) => {
        if (this.checked.has(friend)) return false;
        const saw = (result === 'rout' || result === 'surrender') && isSeen(board, friend, stood);
        const beside =
          result !== 'surrender' &&
          areWithin(footprintOf(friend), footprintOf(stood), MOST_GAP) &&
          isInFlank(friend, stood);
        if (saw) this.alarm(friend, 'friend-routed', { grave: alarm.grave });
        if (beside) this.alarm(friend, 'neighbour-gave-way', { grave: alarm.grave });
        return saw || beside;
      });
    });
    return board.companies.filter((company) => alarmed.includes(company));
  }

  /** They check, and then all whom they give cause, until no one is left. */
  spread(companies: readonly Company[]): void {
    for (let wave = companies; wave.length > 0;) wave = this.together(wave);
  }

  private nerveOf(board: Board, company: Company, alarm: Alarm): Nerve {
    const [figures, full] = [figuresOf(company), startingFiguresOf(company)];
    const began = this.ordeal.began.get(company.id) ?? figures;
    return nerveOf({
      grade: company.grade,
      skill: skillAt(company, board.officers),
      flankFire: alarm.causes.has('flank-fire'),
      charged: alarm.causes.has('charged') && !alarm.charging,
      artilleryOnly: !alarm.grave,
      heldInMelee: alarm.heldInMelee ?? false,
      lostPercent: ((full - figures) * 100) / full,
      lostThisImpulsePercent: ((began - figures) * 100) / began,
      seesFlight: this.ordeal.failures.some(
        (flight) =>
          flight.company.side === company.side &&
          flight.company.id !== company.id &&
          (flight.result === 'retreat' || flight.result === 'rout') &&
          isSeen(board, company, flight.company),
      ),
      crackAsPrinted: this.context.scenario.switches.crackAsPrinted,
    });
  }
}

const isSeen = ({ ground }: Board, viewer: Company, friend: Company): boolean =>
  areWithin(footprintOf(viewer), footprintOf(friend), SEEN_WITHIN) &&
  sees(ground, bodyOf(viewer), bodyOf(friend), WOODS_SIGHT);

export const hasGivenWay = ({ failures }: Ordeal, id: string): boolean =>
  failures.some(({ company }) => company.id === id);

/** C2.1: the morale phase, after fire. */
export function checkMorale(
  context: Context,
  state: State,
  ordeal: Ordeal,
  movement: Movement,
  volleys: readonly (Volley & Loss)[],
): void {
  const { companies } = boardOf(context.scenario, state);
  const checks = new Checks(context, state, ordeal);
  const lostATenth = (company: Company): boolean => {
    const began = ordeal.began.get(company.id) ?? 0;
    return (began - figuresOf(company)) * 10 >= began;
  };
  for (const company of companies) {
    // The heaviest volley comes last, so that it is the one that the company runs from.
    for (const volley of volleys.filter(({ target }) => target === company.id).sort((a, b) => a.percent - b.percent)) {
      const threat = byId(state.companies, volley.firer);
      const hit = volley.casualties.length > 0;
      if (hit && lostATenth(company)) checks.alarm(company, 'tenth-lost', { threat });
      if (hit && figuresOf(company) * 4 <= startingFiguresOf(company) * 3)
        checks.alarm(company, 'quarter-lost', { threat });
      if (volley.casualties.some(({ commander }) => commander)) checks.alarm(company, 'commander-lost', { threat });
      if (threat.arm === 'gun') checks.alarm(company, 'artillery', { threat });
      if (volley.flank) checks.alarm(company, 'flank-fire', { threat });
    }
  }
  const chargers = movement.marches.filter(({ charging }) => charging).map(({ company }) => company);
  checks.spread(chargers);
  for (const contact of movement.reached) {
    const [charger, target] = [byId(state.companies, contact.charger), byId(state.companies, contact.target)];
    const able =
      isOnField(charger) && !hasGivenWay(ordeal, charger.id) && charger.disorder === 0 && !lostATenth(charger);
    if (able) checks.alarm(target, 'charged', { threat: charger, charging: chargers.includes(target) });
  }
  checks.spread(companies);
}
