// G1, G4: a battle that a view could have come from.
import { copy } from '@main/engine/copy';
import { streamOf, type Dice } from '@main/engine/dice';
import type { Sample } from '@main/opponent/search/foresight';
import { standingOf } from '@main/opponent/search/standing';
import { distance } from '@shared/geometry/point';
import { least, nth } from '@shared/lists';
import { bySide, enemyOf, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { figuresOf, type Unit } from '@shared/systems/frontier/units';
import type { Card, FrontierView } from '@shared/systems/frontier/view';
import { boardOf } from '../board';
import { decisionOf } from '../check';
import { isHidden } from '../concealment';
import { keepPace } from '../leaders';
import type { CardFrame, Frame, Frontier, State } from '../state';
import { casualties } from '../victory';
import { forceOf } from './forces';
import { unseenOf } from './unseen';
import { hide, toCome } from './whereabouts';

const commandsOnTable = (units: readonly Unit[], side: Side): Set<string> =>
  new Set(units.filter((unit) => unit.side === side && unit.status === 'on-table').map(({ command }) => command));

/** F2.1: the size of the deck tells how many of his commands are on the table. The rest have yet to come. */
function addUnseen(setup: Setup, view: FrontierView, state: State, enemy: Side, dice: Dice): void {
  const { units, commands } = unseenOf(view, enemy, dice);
  const cards = (view.card?.of ?? Infinity) - commandsOnTable(view.units, enemyOf(enemy)).size;
  state.commands.push(...commands);
  for (const unit of units) {
    const board = boardOf(setup, state);
    const marker = view.lastSeen.find((seen) => seen.unit === unit.id);
    const present = commandsOnTable(state.units, enemy);
    const isHere = marker ?? (state.hidden.length === 0 || present.has(unit.command) || present.size < cards);
    const placed = view.enemyHidden && isHere ? hide(board, view, unit, marker, dice) : null;
    state.units.push(placed ?? toCome(board, unit));
    if (placed) state.hidden.push(unit.id);
  }
  // The losses that no unit in sight accounts for were taken by those that have since gone into hiding.
  let owed = view.losses[enemy].lost - casualties(state)[enemy].lost;
  for (const unit of state.units.slice(view.units.length)) {
    const taken = unit.man ? 0 : Math.max(0, Math.min(owed, unit.enlisted));
    unit.enlisted -= taken;
    owed -= taken;
  }
}

/** Command figures out of sight are taken to have kept pace. */
function placeLeaders(setup: Setup, state: State, enemy: Side): void {
  for (const { id, side, leaders } of state.commands) {
    if (side !== enemy || leaders.every(({ status, at }) => status !== 'present' || at)) continue;
    const inSight = leaders.map((leader) => leader.at && { ...leader });
    keepPace(setup, state, id);
    leaders.forEach((leader, n) => Object.assign(leader, inSight[n]));
  }
}

/** F2.1: the enemy's cards still to come are drawn from those of his commands that have not fired this turn. */
function deckOf(
  view: FrontierView,
  { of, drawn, command, side }: Card,
  state: State,
  enemy: Side,
  dice: Dice,
): string[] {
  const fired = state.units.filter(({ firedOnTurn }) => firedOnTurn === view.turn).map((unit) => unit.command);
  const theirs = [...commandsOnTable(state.units, enemy)].filter((id) => id !== command && !fired.includes(id));
  const unchosen = Number(command === null && side !== enemy);
  const count = Math.max(0, of - drawn + unchosen - view.yetToAct.length);
  while (theirs.length > count) theirs.splice(dice.draw(theirs.length), 1);
  return [...view.yetToAct, ...theirs];
}

/** F6.1: a unit that has been fired at on this card, and is short of figures, is taken to have a check to come. */
function bloodiedOn({ allowances }: Card, { units }: State, enemy: Side): CardFrame['bloodied'] {
  const enemies = units.filter(({ side, status }) => side === enemy && status === 'on-table');
  return Object.fromEntries(
    Object.entries(allowances).flatMap(([firer, { fired }]) => {
      const target = fired && least(enemies, ({ at }) => distance(at, fired.at));
      return target && figuresOf(target) < target.fullFigures ? [[target.id, firer]] : [];
    }),
  );
}

function framesOf(view: FrontierView, state: State, side: Side, dice: Dice): Frame[] {
  const { card, followUp, evasion, victims } = copy({ ...view, units: [], commands: [], fallen: [], roster: null });
  if (!card) return [{ kind: 'deployment', side }];
  const decision = decisionOf(view);
  const waits = decision === 'choose-command' || decision === 'take-over' ? decision : 'orders';
  const frames: Frame[] = [
    { kind: 'turn', deck: deckOf(view, card, state, enemyOf(side), dice), of: card.of },
    {
      kind: 'card',
      ...card,
      step: followUp ? 'aftermath' : evasion ? 'melee' : waits,
      bloodied: followUp ? {} : bloodiedOn(card, state, enemyOf(side)),
      won: [],
      ...(evasion && { asked: [evasion.unit] }),
    },
  ];
  if (followUp) frames.push({ kind: 'follow-up', side, ...followUp });
  if (evasion) frames.push({ kind: 'evade', side, ...evasion });
  if (victims) {
    const { unit, hands, face, holders } = victims;
    frames.push({ kind: 'deal', side, unit, hands, sets: [{ face, holders }] });
  }
  return frames;
}

/** Troops who have yet to come are expected within so many turns. */
const LATEST = 4;

export function sample(setup: Setup, view: FrontierView, dice: Dice): Sample<Frontier> {
  const { id: decision, side } = nth(view.pending, 0);
  const enemy = enemyOf(side);
  const state: State = {
    turn: view.turn,
    decision,
    rolls: streamOf(decision, 'rolls'),
    draws: streamOf(decision, 'draws'),
    standing: standingOf(setup, view),
    verdict: null,
    units: copy(view.units),
    commands: copy(view.commands),
    stack: [{ kind: 'battle' }],
    hidden: [],
    seen: Object.keys(view.roster.units),
    lastSeen: copy(view.lastSeen),
    fallen: [],
    plainDrawn: { a: 0, b: 0 },
    ...(view.acquired && { acquired: copy(view.acquired) }),
  };
  addUnseen(setup, view, state, enemy, dice);
  const board = boardOf(setup, state);
  state.hidden.push(...board.units.filter((unit) => unit.side === side && isHidden(board, unit)).map(({ id }) => id));
  placeLeaders(setup, state, enemy);
  state.stack.push(...framesOf(view, state, side, dice));
  const guessed = { turn: view.turn + 1 + dice.draw(LATEST) };
  const forces = bySide((each) => forceOf(state, view.roster, each, guessed));
  const switches = { freeChoice: setup.switches.freeChoice === true };
  return { scenario: { ...setup, system: 'frontier', switches, forces }, state };
}
