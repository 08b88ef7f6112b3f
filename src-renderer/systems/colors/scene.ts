// A view as a scene for the table.
import { RANK_TABLE } from '@shared/campaign/ranks';
import { sum } from '@shared/lists';
import type { LogEntry } from '@shared/protocol/battle';
import type { Setup } from '@shared/scenario/scenario';
import { battalionOf, isOnField, isSkirmishing, type Company, type Officer } from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import type { Scene, Stand } from '../../table/scene';
import { objectiveOverlays, zoneOverlays } from '../objectives';
import { perView } from '../per-view';
import { nameOf, regimentOf } from './names';
import { fallenIn } from './scene-fallen';
import { abandonedGunOf, officerStandOf, standOf } from './stands';

type Label = NonNullable<Stand['label']>;

/** The most pressing thing about a company. */
function badgeOf({ melees }: ColorsView, company: Company): Label['badge'] {
  if (melees.some(({ between }) => between.includes(company.id))) return { text: 'Melee', tone: 'warning' };
  if (company.disorder > 0) return { text: 'Disorder', tone: 'warning' };
  if (isSkirmishing(company)) return { text: 'Skirmishers', tone: 'plain' };
  if (company.post ?? company.indoors) return { text: 'Garrison', tone: 'plain' };
  return company.reserve ? { text: 'Reserve', tone: 'plain' } : undefined;
}

function groupOf(view: ColorsView, company: Company): Stand['group'] {
  const split = regimentOf(view, company.regiment)?.split ?? false;
  const id = battalionOf(company, split);
  const members = view.companies.filter((other) => battalionOf(other, split) === id);
  const now = sum(members.filter(isOnField).map(({ men }) => men));
  return { id, name: nameOf(view, id), strength: { now, full: sum(members.map(({ startingMen }) => startingMen)) } };
}

const labelledStandOf = perView((view: ColorsView, company: Company): Stand => ({
  ...standOf(view, company),
  label: { name: company.letter, badge: badgeOf(view, company), style: 'letter' },
  group: groupOf(view, company),
}));

/** "Col. Whitlock" */
const tagOf = ({ rank, name }: Officer): string => `${RANK_TABLE[rank].short} ${name.split(' ').at(-1) ?? name}`.trim();

/** A company's stand has its id and an officer's has his. A regiment's or wing's plate picks the battalion's. */
export function sceneOf(setup: Setup, view: ColorsView, log: readonly LogEntry[] = []): Scene {
  const companies = view.companies.filter(isOnField);
  const officers = view.officers.filter(
    ({ status, regiment }) => status === 'present' && companies.some((company) => company.regiment === regiment),
  );
  return {
    stands: [
      ...view.companies.flatMap((company): Stand[] =>
        company.abandoned
          ? [{ ...abandonedGunOf(view, company, company.abandoned), label: { name: 'Abandoned', style: 'close-up' } }]
          : [],
      ),
      ...companies.map((company) => labelledStandOf(view, company)),
      ...officers.map((officer): Stand => ({
        ...officerStandOf(view, officer),
        label: { name: tagOf(officer), style: 'close-up' },
      })),
    ],
    fallen: fallenIn(view, log),
    overlays: [...(view.turn === 0 ? zoneOverlays(setup) : []), ...objectiveOverlays(setup, view)],
  };
}
