// Tiny Squads battles with scripted dice, for tests.
import { pendingOf, setupFor, startBattle, submit, viewOf } from '@main/engine/battle';
import { scriptedRolls } from '@main/engine/dice';
import { squads } from '@main/systems/squads';
import { scenarioFile } from './frontier';

export { across, belt, box, cabin, ROAD } from './frontier';

/** Five average American regulars, unless `more` says otherwise. `at` is their centre. */
export const squad = (id, at, more = {}) => ({
  id,
  name: id,
  troops: 'regulars',
  uniform: 'us-regular',
  rating: 'average',
  at,
  ...more,
});

export const WARRIORS = { troops: 'warriors', uniform: 'shawnee' };

export const command = (id, own, more = {}) => ({ id, name: id, squads: own, ...more });

/** The breadth of a knot, east to west or north to south. */
export const BREADTH = 2.771;

/** On a 72" × 48" table, side a attacks from the west. */
export const scenarioOf = (parts) => squads.scenarioSchema.parse(scenarioFile({ system: 'squads', ...parts }));

/** Rolls exactly `dice`, and fails if any are left over. Secret draws are `draws`, and then 0: the top card, the first man. */
function scripted(dice, draws, play) {
  const roll = scriptedRolls(dice);
  const left = [...draws];
  const throws = [];
  const outcome = play({ roll: (wanted) => (throws.push(wanted), roll(wanted)), draw: () => left.shift() ?? 0 });
  if (outcome.refusal) throw new Error(`Refused (${outcome.refusal.rule}): ${outcome.refusal.message}`);
  const rolled = throws.reduce((all, { count }) => all + count, 0);
  if (rolled < dice.length) throw new Error(`Only ${rolled} of the dice [${dice}] were rolled`);
  return { ...outcome, throws };
}

/** Starts a battle, which runs as far as its first decision. `card` is the first that is drawn. */
export function battleOf({ card = 1, dice = [], draws = [card - 1], ...parts }) {
  const game = { system: squads, scenario: scenarioOf(parts) };
  const ask = (question, ...more) =>
    squads[question](setupFor(game.scenario, battle.pending.side), battle.view(), ...more);
  const battle = {
    game,
    /** `state`; and the `reports`, `throws` and `chanced` of the last action. */
    ...scripted(dice, draws, (given) => startBattle(game, 1, given)),
    get pending() {
      return pendingOf(game, battle.state)[0];
    },
    /** As "b react". */
    get asked() {
      return `${battle.pending.side} ${battle.pending.kind}`;
    },
    squad: (id) => battle.state.squads.find((each) => each.id === id),
    command: (id) => battle.state.commands.find((each) => each.id === id),
    view: (side = battle.pending.side) => viewOf(game, battle.state, side),
    events: (type) => battle.reports.map(({ event }) => event).filter((event) => event.type === type),
    check: (action) => ask('check', action),
    /** The code of the refusal, or null if it is allowed. */
    refuses: (action) => battle.check(action)?.code ?? null,
    forecast: (action) => ask('preview', { type: 'action', action }),
    drag: (id, ...waypoints) => ask('preview', { type: 'drag', squad: id, waypoints }),
    options: () => ask('options'),
    /** Plays an action up to the next decision, and throws if it is refused. */
    play(action, rolls = [], next = []) {
      const { id, side } = battle.pending;
      return Object.assign(
        battle,
        scripted(rolls, next, (given) => submit(game, battle.state, { side, decision: id, action }, given)),
      );
    },
    end: (rolls, next) => battle.play({ type: 'end' }, rolls, next),
    /** Changes a squad or a command, to save playing up to the case in hand. */
    set(id, changes) {
      Object.assign(battle.squad(id) ?? battle.command(id), changes);
      return battle;
    },
    /** Puts a card that is in a command's deck on top. */
    stack(id, top) {
      const { deck } = battle.command(id);
      if (!deck.includes(top)) throw new Error(`Card ${top} is not in the deck [${deck}]`);
      return battle.set(id, { deck: [top, ...deck.filter((each) => each !== top)] });
    },
    /** Passes every decision until a command has drawn `next`. */
    passTo(id, next) {
      do {
        if (battle.command(id).deck.includes(next)) battle.stack(id, next);
        battle.end();
      } while (!battle.events('card').some((event) => event.command.id === id));
      return battle;
    },
  };
  return battle;
}

export const move = (id, x, y = 24) => ({ type: 'move', squad: id, path: [[x, y]] });
export const fire = (id = 'blue', target = 'red') => ({ type: 'fire', squad: id, target });
export const charge = (id = 'blue', target = 'red') => ({ type: 'charge', squad: id, target });
export const handOut = (gifts) => ({
  type: 'hand-out',
  gifts: Object.entries(gifts).map(([id, ml]) => ({ squad: id, ml })),
});

/** `count` hit dice, of which the first `hits` hit. */
export const hitting = (hits, count = 5) => Array.from({ length: count }, (_, n) => (n < hits ? 3 : 4));

/**
 * The commands "blues" and "reds", with the blues' card drawn. Squad 1 of each is "blue" at (20, 24), and "red" `range`
 * to its east; `blue` and `red` change their entries. Squads 2 and 3 stand in the corners. `a` and `b` add commands.
 */
export const duel = ({ range = 15, blue = {}, red = {}, a = [], b = [], ...parts } = {}) =>
  battleOf({
    a: [command('blues', [squad('blue', [20, 24], blue), squad('blue-2', [3, 3]), squad('blue-3', [3, 45])]), ...a],
    b: [
      command('reds', [
        squad('red', [20 + BREADTH + range, 24], red),
        squad('red-2', [69, 3]),
        squad('red-3', [69, 45]),
      ]),
      ...b,
    ],
    ...parts,
  });
