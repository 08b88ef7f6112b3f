// A story tells of regiments, and names a company only when it fares differently from the rest.
import { levelOf, RANK_TABLE, titled } from '@shared/campaign/ranks';
import { nth } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { ColorsEvent, Loss } from '@shared/systems/colors/events';
import type { ColorsScenario, LeaderEntry } from '@shared/systems/colors/scenario';
import { LETTERS } from '@shared/systems/colors/tables';
import { seniorOf } from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import { joined, pathOf, type Actor, type Chronicler, type Happening, type MusterLine } from '../chronicler';
import { companyOf, GRADE_NAMES, regimentOf, WEAPON_NAMES } from './names';

function actorOf(view: ColorsView, id: string): Actor {
  const company = companyOf(view, id);
  const regiment = regimentOf(view, company?.regiment ?? id);
  if (!regiment) throw new Error(`The battle has no company or regiment "${id}".`);
  const of = view.companies.filter((each) => each.regiment === regiment.id).length;
  return { id: regiment.id, name: regiment.name, side: regiment.side, part: company && { id, name: company.name, of } };
}

const hurt = (who: Actor, { casualties }: Loss): Happening => ({
  kind: 'hurt',
  who,
  men: casualties.length,
  fallen: casualties.flatMap(({ name, rank, commander, officer }) =>
    name === null
      ? []
      : [
          {
            name: titled({ name, rank }),
            seniority: commander || levelOf({ rank }) >= RANK_TABLE.captain.level ? levelOf({ rank }) : 0,
            staff: officer !== null,
          },
        ],
  ),
});

const GIVING_WAY = { retire: 'pushed', retreat: 'fell-back', rout: 'ran' } as const;

function happeningsIn(event: ColorsEvent, view: ColorsView): Happening[] {
  const actor = (id: string): Actor => actorOf(view, id);
  switch (event.type) {
    case 'arrived':
      return event.companies.map(({ id, at }) => ({ kind: 'arrived', who: actor(id), at }));
    case 'movement':
      return [
        ...event.moves.map(({ company, poses }): Happening => ({
          kind: 'moved',
          who: actor(company),
          path: pathOf(poses),
        })),
        ...event.reached.map(({ charger, target }): Happening => ({
          kind: 'charged',
          who: actor(charger),
          target: actor(target),
          result: 'contact',
        })),
      ];
    case 'fire':
      return event.volleys.flatMap((volley): Happening[] => {
        const { firer, from, to, range, weapon } = volley;
        const target = actor(volley.target);
        const arms = weapon === 'shot' ? 'shellfire' : weapon === 'canister' ? weapon : 'musketry';
        return [{ kind: 'fired', who: actor(firer), target, from, to, range, arms }, hurt(target, volley)];
      });
    case 'melee':
      return event.blows.flatMap((blow): Happening[] => [
        { kind: 'melee', who: actor(blow.striker), target: actor(blow.target), at: blow.at },
        hurt(actor(blow.target), blow),
      ]);
    case 'gave-way':
      return [
        { kind: 'gave-way', who: actor(event.company), how: GIVING_WAY[event.result], path: pathOf(event.poses) },
      ];
    case 'removed':
      return [{ kind: 'lost', who: actor(event.company), fate: event.fate }];
    case 'colors-taken':
      return [{ kind: 'lost-colors', who: actor(event.regiment) }];
    default:
      return [];
  }
}

const rated = (leader: LeaderEntry): string =>
  titled(leader) + (leader.skill === undefined ? '' : ` (skill ${leader.skill})`);

const musterOf = ({ forces }: ColorsScenario, side: Side): MusterLine[] =>
  forces[side].flatMap(({ name, staff, companies, arrives, ...regiment }) =>
    companies.map((company, n) => {
      const { id, arm, men, leaders, grade, weapon, duty } = company;
      const senior = seniorOf(
        leaders.map((entry) => ({ skill: 0, ...entry, status: 'present' as const, entry })),
      )?.entry;
      const kind =
        arm === 'gun' ? 'gun' : `${arm === 'horse' ? 'cavalry, ' : ''}${WEAPON_NAMES[weapon ?? regiment.weapon]}`;
      const formation = company.at ? company.formation : regiment.formation;
      return {
        id,
        command: [name, joined(...staff.map(rated))].filter(Boolean).join(': '),
        name: company.name ?? `Company ${company.letter ?? nth(LETTERS, n)}`,
        leaders: senior ? rated(senior) : '',
        troops: joined(GRADE_NAMES[grade ?? regiment.grade], kind, formation !== 'line' && formation, duty),
        toRoll: senior && senior.skill === undefined ? 'skill (C1.3)' : undefined,
        strength: men + leaders.length,
        arrives,
        entry: company.at ?? regiment.at,
      };
    }),
  );

export const chronicler: Chronicler<ColorsView, ColorsEvent, ColorsScenario> = {
  credit: 'Colors follows Dale Bley’s changes (The Zouave, vol. 10 no. 4) to Brian Scherzer’s Advance the Colors.',
  measuredTo: 'the centre of its front edge',
  musterOf,
  readerOf: (view) => (event) => happeningsIn(event, view),
};
