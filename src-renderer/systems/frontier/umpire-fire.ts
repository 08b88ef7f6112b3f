// F5 and F8 on the umpire screen: a unit's volley, and an individual's shot.
import { nth } from '@shared/lists';
import { AIM_BONUS, FATAL_HITS } from '@shared/systems/frontier/individuals';
import type { Victim } from '@shared/systems/frontier/reckonings';
import type { Dealt, Rulings } from '@shared/systems/frontier/rulings';
import { COST, GUN, MOST_FIRING, RANK_AND_FILE } from '@shared/systems/frontier/tables';
import { abilityOf } from '@shared/systems/frontier/units';
import { counted, signed } from '@shared/wording';
import { modifierSum } from '../../play/lines';
import {
  amount,
  chancesBy,
  choice,
  flag,
  form,
  inches,
  modified,
  sentences,
  under,
  type FollowOn,
  type Pile,
} from '../../umpire/form';
import { listed } from './names';
import { fireSums } from './sums';

export const usp = amount('USP', 120, [1, 240], { step: 10, note: (usp) => `ability ${abilityOf({ usp })}` });

/** F1.3, F6.1: what losing USP does to a unit, whose other losses in `figures` are counted in. */
export function wornDown(before: number, lost: number, figures = 0): { left: number; fallen: number; words: string } {
  const left = Math.max(0, before - lost);
  const fallen = figures + abilityOf({ usp: before }) - abilityOf({ usp: left });
  const loses = `loses ${lost} USP${fallen > 0 ? ` and ${counted(fallen, 'figure')}` : ''}`;
  return { left, fallen, words: left === 0 ? `${loses}, and is destroyed` : `${loses}, leaving ${left} USP` };
}

export const checkOf = (whose: string, usp: number, more: FollowOn['values'] = {}): FollowOn => ({
  label: `The ${whose}’s morale check`,
  form: 'morale',
  values: { usp, ips: abilityOf({ usp }), ...more },
});

const VICTIMS: Record<Victim, [inPlatoon: string, inParty: string]> = {
  enlisted: ['man', 'warrior'],
  sergeant: ['the sergeant', 'the sergeant'],
  officer: ['the officer', 'the leader'],
  'company-sergeant': ['the company sergeant', 'the company sergeant'],
  commander: ['the commander', 'the band leader'],
};

function fallenText(fallen: readonly Victim[], party: boolean): string {
  const men = fallen.filter((victim) => victim === 'enlisted').length;
  const leaders = fallen.filter((victim) => victim !== 'enlisted').map((victim) => VICTIMS[victim][party ? 1 : 0]);
  return listed([...(men > 0 ? [party ? counted(men, 'warrior') : counted(men, 'man', 'men')] : []), ...leaders]);
}

/** F5.7: individuals are lettered from the nearest. */
const letter = (place: number): string => String.fromCharCode(65 + place);

function dealtText(individuals: readonly Dealt[]): string | false {
  const fates = individuals.map(({ killed, hits, instead }, place) => {
    const others = instead.length > 0 ? ` (or ${instead.map(letter).join(' or ')}, if the firer prefers)` : '';
    return `${letter(place)} ${killed ? `is killed${others}` : hits > 0 ? `takes ${counted(hits, 'hit')}` : 'is unhurt'}`;
  });
  return fates.length > 0 && `Of the individuals, nearest first, ${listed(fates)}.`;
}

/** F5.6: the dice that fell on the unit. The larger sets come first, as their victims do in `fallen`. */
function sortedOut(
  { working }: Rulings['fire']['rolled'],
  dice: readonly number[],
): { sets: number[][]; unmatched: number[] } {
  const alike = [...Map.groupBy(dice.slice(working.atIndividuals, working.order.dice), (face) => face).values()];
  return {
    sets: alike.filter(({ length }) => length > 1).sort((a, b) => b.length - a.length),
    unmatched: alike.filter(({ length }) => length === 1).flat(),
  };
}

const WOUNDS = 'gives a hit for each point over 6';

const WHEREABOUTS = { near: 'Within 6″', far: 'Farther off', dead: 'Dead' };

export const fire = form({
  id: 'fire',
  name: 'Volley',
  key: 'F',
  rule: 'F5.6',
  fields: {
    ...under('Firing', {
      firer: choice('Troops', 'line', {
        line: 'Line',
        'field-column': 'Field column',
        'road-column': 'Road column',
        'war-party': 'War party',
        horse: 'Mounted troop',
        gun: 'Gun',
      }),
      nation: choice('Regulars', 'other', { other: 'No', british: 'British', us: 'United States' }),
      muskets: amount('Muskets', MOST_FIRING.line, [0, MOST_FIRING.line]),
      bows: amount('Bows', 0, [0, MOST_FIRING['war-party']]),
      crew: amount('Crew', GUN.crew, [1, GUN.crew]),
      ips: amount('IPs spent', COST.volley, [2, 30], { step: 2 }),
      shots: amount('Shots', 1, [1, 3], { note: (shots) => `${shots * COST.gunShot} IPs` }),
      range: inches('Range', 10),
      individuals: amount('Individuals in the arc', 0, [0, 12]),
    }),
    ...under('Target', {
      target: choice('Troops', 'platoon', {
        platoon: 'Platoon or gun',
        'war-party': 'War party',
        individual: 'Individuals',
      }),
      usp,
      enlisted: amount('Enlisted men', RANK_AND_FILE.platoon, [0, RANK_AND_FILE.platoon]),
      warriors: amount('Warriors', RANK_AND_FILE['war-party'], [0, RANK_AND_FILE['war-party']]),
      commander: choice('Its commander', 'near', WHEREABOUTS),
      companySergeant: choice('Company sergeant', 'near', WHEREABOUTS),
      officer: flag('Has its officer or leader', true),
      sergeant: flag('Has its sergeant', true),
      works: flag('In works or a building'),
    }),
  },
  hides({ firer, target, commander }) {
    const [gun, party, alone] = [firer === 'gun', firer === 'war-party', target === 'individual'];
    return {
      ...{ nation: gun || party, muskets: gun, bows: !party, ips: gun, crew: !gun, shots: !gun },
      ...{ usp: alone, commander: alone, officer: alone, warriors: target !== 'war-party' },
      ...{ enlisted: target !== 'platoon', sergeant: target !== 'platoon' },
      companySergeant: target !== 'platoon' || commander !== 'dead',
    };
  },
  request: ({ firer, crew, shots, warriors, ...is }) => ({
    rule: 'frontier.fire',
    ...is,
    firer: firer === 'horse' ? 'line' : firer,
    mounted: firer === 'horse',
    ...(firer === 'gun' && { muskets: crew, ips: shots * COST.gunShot }),
    ...(is.target === 'war-party' && { enlisted: warriors, sergeant: false, companySergeant: 'dead' }),
  }),
  weigh: ({ working: { order, atIndividuals }, odds }: Rulings['fire']['forecast'], { target }) => ({
    sums: [
      ...fireSums(order),
      ...(target === 'individual'
        ? []
        : [
            ...(atIndividuals > 0
              ? [{ label: 'Dealt to individuals', rule: 'F5.8', value: signed(-atIndividuals) }]
              : []),
            { label: 'USP lost, on average', rule: 'F5.6', value: odds.meanUsp.toFixed(1) },
          ]),
    ],
    chances: chancesBy(odds.killed, (killed) => (killed === 0 ? 'None killed' : `${killed} killed`)),
  }),
  why(rolled: Rulings['fire']['rolled'], dice, { usp }) {
    const { sets, unmatched } = sortedOut(rolled, dice);
    const { fallen, left, uspLost, individuals } = rolled;
    const worn = fallen.length - sets.length;
    return sentences(
      sets.length > 0 &&
        `Each matching set kills a figure${sets.some(({ length }) => length > 2) ? ', and three or more alike a leader' : ''}.`,
      unmatched.length > 0 &&
        `Unmatched dice cost USP: ${unmatched.length > 1 ? `${unmatched.join(' + ')} = ` : ''}${uspLost}.`,
      worn > 0 && `Ability falls from ${abilityOf({ usp })} to ${abilityOf(left)}, and each point costs a figure.`,
      individuals.length > 0 &&
        `A matching set kills one individual who drew it. For the rest, each man’s worst unmatched die ${WOUNDS}.`,
    );
  },
  piles(rolled: Rulings['fire']['rolled'], thrown, { target }) {
    const { sets, unmatched } = sortedOut(rolled, nth(thrown, 0).values);
    const kills = (fallen: Victim[]): string => `kills ${fallenText(fallen, target === 'war-party') || 'no one'}`;
    return [
      ...sets.map((values, n): Pile => ({
        faces: 10,
        values,
        purpose: kills(rolled.fallen.slice(n, n + 1)),
        told: true,
      })),
      { faces: 10, values: unmatched, purpose: `−${rolled.uspLost} USP` },
      ...rolled.individuals.map(({ dice, killed }, place): Pile => ({
        ...{ faces: 10, values: dice, purpose: `at ${letter(place)}` },
        ...(killed && { told: true }),
      })),
      ...thrown.slice(1),
    ];
  },
  tell({ working, fallen, uspLost, left, destroyed, individuals }: Rulings['fire']['rolled'], is) {
    if (working.order.dice === 0) return { rule: 'F5.5', text: 'The order rolls no dice, so nothing is hit.' };
    const dealt = dealtText(individuals);
    if (is.target === 'individual') return { rule: 'F5.7', text: sentences(dealt) };
    if (destroyed) return { rule: 'F1.3', text: sentences('The target is destroyed. Take it off the table.', dealt) };
    const checks = fallen.some((victim) => victim !== 'commander' && victim !== 'company-sergeant');
    const leaderless = is.target === 'platoon' && (is.officer || is.sergeant) && !left.officer && !left.sergeant;
    const leaderNear = is.commander === 'near' && !fallen.includes('commander');
    return {
      rule: 'F5.6',
      text: sentences(
        fallen.length > 0 ? `Take off ${fallenText(fallen, is.target === 'war-party')}.` : 'No figure falls.',
        uspLost > 0 && `The target loses ${uspLost} USP, leaving ${left.usp}, or ability ${abilityOf(left)}.`,
        checks && 'It must check its morale.',
        leaderless && 'With no officer or sergeant, it makes for home from next turn (F3.2).',
        dealt,
      ),
      next: checks ? [checkOf('target', left.usp, { leaderNear, works: is.works })] : [],
    };
  },
});

export const shot = form({
  id: 'shot',
  name: 'Individual’s shot',
  key: 'I',
  rule: 'F8.3',
  fields: {
    ...under('Shooting', {
      weapon: choice('Weapon', 'rifle', { rifle: 'Rifle', musket: 'Musket', bow: 'Bow', pistol: 'Pistol' }),
      range: inches('Range', 10),
      aimed: flag('Careful aim'),
    }),
    ...under('Target', {
      target: choice('At', 'individual', { individual: 'An individual', leader: 'A leader', unit: 'A unit' }),
      cover: choice('Cover', 'none', { none: 'None', cover: 'Cover', works: 'Works or building' }),
      hits: amount('Hits so far', 0, [0, FATAL_HITS - 1]),
      usp,
    }),
  },
  hides: ({ target }) => ({ cover: target === 'unit', hits: target === 'unit', usp: target !== 'unit' }),
  request: ({ weapon, range, aimed, target, cover, hits }) => ({
    rule: 'frontier.shot',
    ...{ weapon, range, aimed, target, cover, hits },
  }),
  weigh({ working: { inRange, toHit }, odds }: Rulings['shot']['forecast'], { aimed, hits: taken }) {
    if (!inRange)
      return {
        sums: [{ label: 'Out of range', rule: 'F8.3', value: '' }],
        chances: [{ label: 'No effect', chance: 1 }],
      };
    const aim = aimed ? [{ label: 'Careful aim, on the result', rule: 'F8.4', value: signed(AIM_BONUS) }] : [];
    if (!toHit) {
      const sums = [{ label: 'He always hits a unit, for', rule: 'F8.5', value: 'd10 USP' }, ...aim];
      return { sums, chances: chancesBy(odds, (lost) => `${lost} USP`) };
    }
    return {
      sums: [
        { ...toHit.base, value: `${toHit.base.value}` },
        ...toHit.modifiers.map(modifierSum),
        { label: 'He hits on a d10 of', value: toHit.needs < 1 ? 'No chance' : `${toHit.needs} or less`, total: true },
        ...aim,
      ],
      chances: chancesBy(odds, (hits) =>
        hits === 0 ? 'Unhurt' : taken + hits === FATAL_HITS ? 'Killed' : counted(hits, 'hit'),
      ),
    };
  },
  why({ working: { toHit }, hit }: Rulings['shot']['rolled'], dice, { aimed }) {
    const result = modified(nth(dice, -1), [{ value: aimed ? AIM_BONUS : 0 }]);
    if (!toHit) return `A unit is always hit, and loses the roll in USP: ${result}.`;
    return sentences(
      `He rolls ${nth(dice, 0)}, needing ${toHit.needs} or less.`,
      hit && `The result${dice.length > 2 ? ', rolled again,' : ''} is ${result}. It ${WOUNDS}, and 11 kills.`,
    );
  },
  tell({ working, hit, hits, killed, uspLost }: Rulings['shot']['rolled'], is) {
    if (!working.inRange) return { rule: 'F8.3', text: 'The target is out of range.' };
    if (is.target === 'unit') {
      const { left, fallen, words } = wornDown(is.usp, uspLost);
      const checks = left > 0 && fallen > 0;
      const text = sentences(`The unit ${words}.`, checks && 'It must check its morale.');
      return { rule: 'F8.5', text, next: checks ? [checkOf('unit', left)] : [] };
    }
    if (!hit) return { rule: 'F8.3', text: 'A miss.' };
    if (killed && is.target === 'leader') {
      const next = [{ label: 'His unit’s morale check', form: 'morale', values: {} }];
      return {
        rule: 'F8.6',
        text: 'He is killed. Unless he was a command figure, his unit must check its morale.',
        next,
      };
    }
    if (killed) return { rule: 'F8.4', text: 'He is killed. Take him off the table.' };
    const wound = `He takes ${counted(hits, 'hit')}, and now has ${is.hits + hits} of the ${FATAL_HITS} that kill.`;
    return { rule: 'F8.4', text: hits === 0 ? 'Only a graze: he is unhurt.' : wound };
  },
});
