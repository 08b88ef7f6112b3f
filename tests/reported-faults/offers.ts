// The attacks that each system's options offer, as the gestures that the page sends when one is clicked.
import { expect } from 'vitest';
import { toldTo } from '../conformance/reports';
import { stepOf } from '../conformance/suite';

const doing = (action) => ({ type: 'action', action });

const OFFERS = {
  frontier: ({ units }) =>
    Object.entries(units).flatMap(([unit, can]) => [
      ...can.targets.flatMap(({ id, ips }) =>
        ips.map((spent) => ['fire', id, doing({ type: 'fire', unit, target: id, ips: spent })]),
      ),
      ...(can.man?.shots ?? []).flatMap(({ target, quick, aimed }) =>
        [quick, aimed].filter(({ action }) => action).map(({ action }) => ['fire', target, doing(action)]),
      ),
      ...can.charges.map((target) => ['charge', target, { type: 'charge', unit, target }]),
    ]),

  'will-to-fight': ({ units }) =>
    Object.entries(units).flatMap(([unit, { targets, charges }]) => [
      ...targets.map((target) => ['fire', target, doing({ type: 'shoot', unit, target })]),
      ...charges.map((target) => ['charge', target, doing({ type: 'charge', unit, target })]),
    ]),

  squads: ({ squads }) =>
    Object.entries(squads).flatMap(([squad, can]) =>
      Object.entries({ fire: can.targets, charge: can.charges })
        .filter(([type]) => can[type] === null)
        .flatMap(([type, forecasts]) => forecasts.map(({ target }) => [type, target, doing({ type, squad, target })])),
    ),

  colors({ companies, blank }, { impulse }) {
    if (!blank) return [];
    const writing = (to, target) => ({ type: 'write', to, impulse, order: { type: 'charge', target } });
    const aiming = (id, target) => ({ ...blank, fire: { ...blank.fire, [id]: { target } } });
    return Object.entries(companies).flatMap(([id, { orders, given, volleys, charges }]) => [
      ...(orders ? [] : volleys).map(({ target }) => [
        'fire',
        target,
        doing({ type: 'seal', sheet: aiming(id, target), through: false }),
      ]),
      ...(given.charge ? [] : charges).map((target) => [
        'charge',
        target,
        { type: 'edit', sheet: blank, edit: writing(id, target) },
      ]),
    ]);
  },
};

export const offersAt = ({ game: { system }, setup, view }) =>
  OFFERS[system.id](system.options(setup, view), view).map(([kind, target, gesture]) => ({ kind, target, gesture }));

/** Previews each offer and plays it. A refusal fails the test. */
export const attacksAt = (moment) =>
  offersAt(moment).flatMap(({ kind, gesture }) => {
    const { game, setup, view } = moment;
    const preview = game.system.preview(setup, view, game.system.gestureSchema.parse(gesture));
    // C1.4: the order is sound, but the sheet as a whole leaves a gap in the line.
    if (preview.faults?.length > 0 && preview.faults.every(({ refusal }) => refusal.rule === 'C1.4')) return [];
    expect(preview.refusal, JSON.stringify(gesture)).toBeNull();
    return [{ kind, preview, ...stepOf(moment, preview.action) }];
  });

export const eventsIn = ({ reports }, ...types) => toldTo('open', reports).filter(({ type }) => types.includes(type));

/** Holds a volley that has been played to its preview, and returns the modifiers that were compared. */
export const PREVIEWED = {
  frontier(attack) {
    const { volley, shot } = attack.preview;
    const [rolled] = eventsIn(attack, 'shot', 'dealt', 'volley');
    if (shot) {
      expect(rolled.shot).toEqual(shot);
      return shot.toHit?.modifiers ?? [];
    }
    expect(rolled).toMatchObject({ order: volley.order, dice: { length: volley.order.dice } });
    return volley.order.volleys.map(({ modifiers }) => modifiers);
  },

  'will-to-fight'(attack) {
    const { shot } = attack.preview.shot;
    expect(eventsIn(attack, 'shot')[0].shot).toEqual(shot);
    return [shot.modifiers, shot.test.modifiers];
  },

  squads(attack) {
    if (eventsIn(attack, 'reaction').some(({ arrived }) => !arrived)) return [];
    const [{ shot }] = eventsIn(attack, 'fired');
    expect(attack.preview.shot).toMatchObject(shot);
    return shot.dice;
  },

  /** Fire follows movement, so only those who stood still, at those who did, can be compared. */
  colors(attack) {
    const { game, setup, view } = attack;
    const shown = Object.values(game.system.options(setup, view).companies).flatMap(({ volleys }) => volleys);
    const moved = eventsIn(attack, 'movement').flatMap(({ changes }) => changes.map(({ id }) => id));
    return (eventsIn(attack, 'fire')[0]?.volleys ?? []).flatMap((fired) => {
      const offered = shown.find(({ firer, target }) => firer === fired.firer && target === fired.target);
      if (!offered || moved.includes(fired.firer) || moved.includes(fired.target)) return [];
      expect(fired).toMatchObject(offered);
      return fired.multipliers;
    });
  },
};
