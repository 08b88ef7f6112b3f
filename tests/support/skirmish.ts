// Tiny Frontier battles with individuals, horse and guns, for tests.
import { submit } from '@main/engine/battle';
import { scriptedRolls } from '@main/engine/dice';
import { band, battleOf, company, platoon } from './frontier';

export { across, belt, cabin, march, party, platoon, ROAD } from './frontier';

/** A musketeer of bravery 10. `at` is the middle of the front of his 1" base. */
export const man = (id, at, facing = 180, more = {}) => ({
  id,
  name: id,
  uniform: 'ranger',
  weapon: 'musket',
  bravery: 10,
  at,
  facing,
  ...more,
});

export const men = (id, units, more = {}) => ({ kind: 'individuals', id, name: id, units, ...more });

/** "blue" at (10, 24) facing east, and "red" facing it from `range`. */
export const blueMan = (more) => man('blue', [10, 24], 0, more);
export const blueUnit = (more) => platoon('blue', [10, 24], 0, more);
export const redMan = (range, more) => man('red', [10 + range, 24], 180, more);
export const redUnit = (range, more) => platoon('red', [10 + range, 24], 180, more);

/** Anything that is not yet a command is made one: "blue" serves in "blues". */
const commandOf = (entry) =>
  entry.units ? entry : (entry.weapon ? men : entry.uniform === 'shawnee' ? band : company)(`${entry.id}s`, [entry]);

/**
 * A battle with its first card drawn. Cards come up in the scenario's order, and every die for IPs is `roll`.
 * `dice` are any that are rolled before the battle. An action rolls exactly the other dice that it is given.
 */
export function skirmish(a, b, { roll = 6, dice = [], ...parts } = {}) {
  const forces = { a: [a].flat().map(commandOf), b: [b].flat().map(commandOf) };
  const sides = { a: { breaksAt: 1 }, b: { breaksAt: 1 } };
  const battle = battleOf({ ...forces, sides, ...parts }, [...dice, roll]);
  return Object.assign(battle, {
    play(action, rolls = []) {
      const script = scriptedRolls(rolls);
      let rolled = 0;
      const given = {
        roll: (wanted) => (/impulse/.test(wanted.purpose) ? [roll] : ((rolled += wanted.count), script(wanted))),
        draw: () => 0,
      };
      const { id, side } = battle.pending;
      const { refusal, state, reports, chanced } = submit(
        battle.game,
        battle.state,
        { side, decision: id, action },
        given,
      );
      if (refusal) throw new Error(`Refused (${refusal.rule}): ${refusal.message}`);
      if (rolled < rolls.length) throw new Error(`Only ${rolled} of the dice [${rolls}] were rolled`);
      return Object.assign(battle, { state, reports, chanced });
    },
    /** The rule under which an action is refused, or null if it is allowed. */
    bars: (action) => battle.check(action)?.rule ?? null,
    forecast: (action) => battle.preview({ type: 'action', action }),
    man: (id) => battle.unit(id).man,
    setMan: (id, changes) => (Object.assign(battle.man(id), changes), battle),
    left: (id = 'blue') => battle.allowance(id).left,
    /** Ends cards until that of a command or an individual is drawn. */
    passTo(id) {
      do battle.end();
      while (battle.view('open').card.command !== id);
      return battle;
    },
  });
}

export const shoot = (more) => ({ type: 'shoot', unit: 'blue', target: 'red', aimed: false, ...more });
export const order = (type, unit = 'blue') => ({ type, unit });
export const go = (...steps) => ({ type: 'move', orders: [{ unit: 'blue', steps }] });
export const volley = (target = 'red', ips = 6) => ({ type: 'fire', unit: 'blue', target, ips });
