// Any company that is clicked while the sheet is put away.
import type { ReactNode } from 'react';
import { titled } from '@shared/campaign/ranks';
import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import { commanderOf, leadersOf, skillAt, type Company } from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import { counted } from '@shared/wording';
import { UnitFrame } from '../../play/Cards';
import { Sums } from '../../ui/Sums';
import { formationOf, regimentOf } from './names';
import { armsOf } from './sheet/words';
import { standOf } from './stands';

export function CompanyCard({ setup, view, company }: { setup: Setup; view: ColorsView; company: Company }): ReactNode {
  const { name, men, startingMen, disorder, side } = company;
  const commander = commanderOf(company);
  return (
    <UnitFrame
      livery={liveryOf(setup, side)}
      name={name}
      lines={[regimentOf(view, company.regiment)?.name ?? '', armsOf(company)]}
      stand={standOf(view, company)}
    >
      <Sums
        sums={[
          { label: `In ${formationOf(company)}`, value: `${men} of ${startingMen} men` },
          { label: commander ? titled(commander) : 'No commander', value: `Skill ${skillAt(company, view.officers)}` },
          { label: 'Officers and NCOs', value: `${leadersOf(company).length} of ${company.leaders.length}` },
          ...(disorder > 0 ? [{ label: 'Disordered', rule: 'C6.5', value: counted(disorder, 'impulse') }] : []),
        ]}
      />
    </UnitFrame>
  );
}
