// What shots and blows are worth, in figures, by the rules' own odds.
import { memo } from '@shared/memo';
import type { Ground } from '@shared/geometry/ground';
import { isLineOpen } from '@shared/geometry/sight';
import { bearing, turnBetween } from '@shared/geometry/point';
import { sum, upTo } from '@shared/lists';
import { middleOf } from '@shared/systems/frontier/formations';
import type { MeleeForecast } from '@shared/systems/frontier/reckonings';
import {
  COST,
  FORMATIONS,
  GUN,
  GUN_BANDS,
  INCHES_PER_IP,
  LONGEST_RANGE,
  NATIONS,
  RANGE_BANDS,
  USP_PER_ABILITY,
  WOODS_DEPTH,
} from '@shared/systems/frontier/tables';
import { abilityOf, bowsOf, figuresOf, type Unit } from '@shared/systems/frontier/units';
import type { Cover } from '@shared/systems/frontier/view';
import type { Board } from '../board';
import { volleyOdds } from '../fire/odds';
import { hasInArc } from '../fire/targets';
import { fireOrderOf, type Firing } from '../fire/volley-dice';
import { standpointOf } from './bearings';
import { isInColumn, paceOf } from './gaits';
import { aimedWorth, hitsWorth, shotsToCome, volleyWorthAtMan } from './marksmanship';

/** What a leader's fall costs beyond the figure, in IPs and morale to come. */
const LEADER = 0.7;
const SOUND = { enlisted: 8, sergeant: true, officer: true, commander: 'near', companySergeant: 'near' } as const;
/** Spread over one step of ability, so that USP count even when they do not yet cost a figure. */
const SOUND_USP = [223, 228, 233, 238];

const harms: number[] = [];

/** F5.6: against a sound unit. */
const harmOf = (dice: number): number =>
  (harms[dice] ??=
    sum(
      SOUND_USP.map((usp) => {
        const { meanKilled, leaderFalls } = volleyOdds(dice, { ...SOUND, usp });
        return meanKilled + LEADER * leaderFalls;
      }),
    ) / SOUND_USP.length);

/** No volley takes more than the target has to lose. */
export const volleyWorth = (dice: number, target: Unit): number =>
  target.man ? volleyWorthAtMan(dice) : Math.min(harmOf(dice), figuresOf(target) + 1);

export const reachOf = ({ arm }: Unit): number => (arm === 'gun' ? GUN.range : LONGEST_RANGE);

export const shotCost = ({ arm }: Unit): number => (arm === 'gun' ? COST.gunShot : COST.volley);

const MOST_IPS = 22;
const diceTables = new Map<number, number[]>();

/** F5.3–F5.5: the dice for each number of IPs. A column is taken to have formed line. */
function diceTable(firer: Unit, target: Unit, range: number, inWorks: boolean): number[] {
  const bows = bowsOf(firer);
  const platoon = firer.kind === 'platoon';
  const muskets = platoon ? firer.enlisted : figuresOf(firer) - bows;
  const formation = platoon && firer.arm !== 'gun' ? 'line' : firer.formation;
  const arms = ((FORMATIONS.indexOf(formation) * 4 + NATIONS.indexOf(firer.nation)) * 32 + muskets) * 32 + bows;
  const mark = (target.man ? 2 : Number(target.kind === 'platoon')) * 2 + Number(inWorks);
  const key = ((arms * 2 + Number(firer.mounted === true)) * 8 + mark) * 128 + range;
  let table = diceTables.get(key);
  if (!table) {
    const firing: Firing = {
      formation,
      muskets,
      bows,
      nation: firer.nation,
      ips: 0,
      range,
      target: target.kind,
      inWorks,
      mounted: firer.mounted,
    };
    table = upTo(MOST_IPS + 1).map((ips) => fireOrderOf({ ...firing, ips }).dice);
    diceTables.set(key, table);
  }
  return table;
}

const ARC = 30;
const wheelCost = (degrees: number): number => (Math.max(0, degrees) / 45) * COST.wheel;

/** F4.2: the IPs it takes to turn by so much, where being `slack` degrees short will do. */
export function turnCost(unit: Unit, degrees: number, slack: number): number {
  const off = Math.abs(degrees);
  if (unit.indoors || off <= slack) return 0;
  if (unit.formation !== 'line') return COST.facing;
  return Math.min(wheelCost(off - slack), COST.facing + wheelCost(180 - off - slack));
}

function costToBear(firer: Unit, target: Unit): number {
  const inColumn = !firer.indoors && isInColumn(firer);
  const turn = turnBetween(firer.facing, bearing(firer.at, middleOf(target)));
  return (inColumn ? COST.formation : 0) + (hasInArc(firer, target) ? 0 : turnCost(firer, turn, ARC));
}

/** Closing the range first is a chance it may not take, or may not get. */
const IF_IT_CLOSES = 0.8;

/** The harm it may expect to do on its next card, having turned, formed line or closed the range as it must. */
export function firepower(firer: Unit, target: Unit, range: number, cover: Cover): number {
  if (firer.leaderlessSince !== null) return 0;
  if (firer.man) return shotsToCome(firer.man) * aimedWorth(firer.man, target, range, cover);
  const spare = abilityOf(firer) - firer.lostIps - costToBear(firer, target) - (firer.narrowedTo === null ? 0 : 3);
  let best = 0;
  for (const { inches } of firer.arm === 'gun' ? GUN_BANDS : RANGE_BANDS) {
    const toClose = Math.max(0, range - inches);
    if (toClose > 0 && firer.indoors) continue;
    const ips = spare - toClose / (INCHES_PER_IP[firer.formation].open * paceOf(firer));
    const dice = diceTable(firer, target, inches, cover === 'works');
    let total = 0;
    for (let die = 1; die <= 10; die++) {
      if (ips + die >= 0) total += volleyWorth(dice[Math.min(MOST_IPS, Math.floor(ips + die))] ?? 0, target);
    }
    best = Math.max(best, (total / 10) * (toClose > 0 ? IF_IT_CLOSES : 1));
    if (toClose === 0) break;
  }
  // F6.2: one that loses its next card is a threat only on the card after.
  return firer.nextCard === null ? best : best / 3;
}

const skylines = memo<Ground>(1);

/** T3.1, judged by one line where the rules try many. */
export function isInView({ ground }: Board, one: Unit, other: Unit): boolean {
  const inhabited = [one.indoors?.id ?? null, other.indoors?.id ?? null];
  const isOpenOn = (over: Ground): boolean =>
    isLineOpen(over, standpointOf(one), standpointOf(other), WOODS_DEPTH, inhabited);
  // Long roads and streams are slow to measure across, and a road can only open a line that woods would close.
  const skyline = skylines(ground, '', () => ({
    ...ground,
    areas: ground.areas.filter(({ kind }) => kind === 'hill' || kind === 'woods'),
  }));
  return isOpenOn(skyline) || (ground.roads.length > 0 && isOpenOn(ground));
}

/** G2's odds of a charge: a tie counts half. */
export const chanceOf = ({ odds }: MeleeForecast): number => odds.win + odds.tie / 2;

/** A lost melee costs a figure (F7.2), and a morale check that may cost more. */
const DEFEAT = 1.6;

/** F6.1, F7.2: what the attacker may expect to gain, less what it may lose. */
export const meleeWorth = ({ odds, steady }: MeleeForecast): number =>
  odds.hits
    ? // F7.3: an individual evades, for one hit, if standing would cost him more.
      hitsWorth(Math.min(1, odds.hits.defender)) - odds.attackerUsp / USP_PER_ABILITY
    : (odds.win - odds.lose) * DEFEAT +
      (odds.defenderUsp - odds.attackerUsp) / USP_PER_ABILITY +
      (steady.attacker - steady.defender);
