// The men and officers that have been hit. Stragglers and prisoners have not fallen.
import type { Toll } from '@main/simulation/falls';
import { isOnField } from '@shared/systems/colors/units';
import type { State } from './state';

export const tolls = ({ companies, officers }: State): Toll[] => [
  ...companies.map((company) => ({
    id: company.id,
    side: company.side,
    at: isOnField(company) ? company.at : null,
    lost: company.hit.length + company.leaders.filter(({ status }) => status === 'hit').length,
  })),
  ...officers.map(({ id, side, at, status }) => ({ id, side, at, lost: Number(status === 'hit') })),
];
