// T4.3: a side's losses, in words and in its return.
import { titled } from '@shared/campaign/ranks';
import { sum } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { commanderOf, figuresOf, isOnField, startingFiguresOf } from '@shared/systems/colors/units';
import type { Company, Regiment } from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import { counted, percent } from '@shared/wording';
import { dueOf } from '../../play/lines';
import type { LossWords, ReturnLine } from '../face';
import { listed } from './lines';
import { FATES, fullNameOf } from './names';

export const LOSSES: LossWords = {
  strength: 'All ranks',
  amount: (count) => counted(count, 'man', 'men'),
  standing: ({ lost, of }) => `lost ${lost} of ${of} officers and men`,
  breaking: (share, losses) =>
    losses
      ? `withdraws on losing ${losses.breaksAt} of its ${losses.of} officers and men${losses.lost > 0 ? `, and has lost ${losses.lost}` : ''}.`
      : `withdraws on losing ${percent(share)} of its men.`,
  columns: ['Began', 'Lost'],
};

/** The men in the ranks of the companies on the table. Null while none is to be seen. */
export function strengthOf({ companies }: ColorsView, side: Side): string | null {
  const seen = companies.filter((company) => company.side === side);
  return seen.length > 0 ? LOSSES.amount(sum(seen.filter(isOnField).map(({ men }) => men))) : null;
}

const told = (remarks: (string | false)[]): string => remarks.filter((remark) => remark !== false).join('; ');

function companyLine(view: ColorsView, company: Company, { arrives }: Regiment): ReturnLine {
  const { id, status, straggled, abandoned } = company;
  const commander = commanderOf(company);
  const began = startingFiguresOf(company);
  const hit = began - figuresOf(company) - straggled.length;
  return {
    name: fullNameOf(view, id),
    leader: commander && titled(commander),
    began,
    remaining: isOnField(company) || status === 'to-arrive' || status === 'left' ? figuresOf(company) : 0,
    state: told([
      status !== 'on-table' && (status === 'to-arrive' ? dueOf(arrives) : FATES[status][0]),
      hit > 0 && `${hit} hit`,
      straggled.length > 0 && `${straggled.length} straggled`,
      abandoned !== null && 'gun abandoned',
    ]),
  };
}

function staffLines({ officers }: ColorsView, regiment: Regiment): ReturnLine[] {
  const staff = officers.filter((officer) => officer.regiment === regiment.id);
  if (staff.length === 0) return [];
  const commander = staff.find(({ id, status }) => id === regiment.commander && status === 'present');
  const lost = (['hit', 'captured'] as const).map((fate) => {
    const names = staff.filter(({ status }) => status === fate).map(titled);
    return names.length > 0 && `${listed(names)} ${fate}`;
  });
  return [
    {
      name: `Field and staff, ${regiment.name}`,
      leader: commander ? titled(commander) : null,
      began: staff.length,
      remaining: staff.filter(({ status }) => status === 'present').length,
      state: told([regiment.colorsTaken && 'Colors taken', ...lost]),
    },
  ];
}

export const returnOf = (view: ColorsView, side: Side): ReturnLine[] =>
  view.regiments
    .filter((regiment) => regiment.side === side)
    .flatMap((regiment) => [
      ...staffLines(view, regiment),
      ...view.companies
        .filter((company) => company.regiment === regiment.id)
        .map((company) => companyLine(view, company, regiment)),
    ]);
