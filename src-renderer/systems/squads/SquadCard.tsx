import type { ReactNode } from 'react';
import type { Side } from '@shared/protocol/side';
import { COMBAT_VALUES, RATED } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import type { SquadOptions, SquadsView } from '@shared/systems/squads/view';
import { UnitFrame } from '../../play/Cards';
import { RuleLink } from '../../ui/Sums';
import { commandOf, figuresText, menText, TROOP_NAMES } from './names';
import { standOf } from './stands';

interface SquadCardProps {
  livery: Side;
  view: SquadsView;
  squad: Squad;
  can: SquadOptions | undefined;
}

export function SquadCard({ livery, view, squad, can }: SquadCardProps): ReactNode {
  const { name, number, rating, troops, men, startingMen, ml, startingMl, casualtyFigures } = squad;
  const command = commandOf(view, squad.command)?.name ?? '';
  const figures: [label: string, value: number | string, of?: number][] = [
    ['Men', men, startingMen],
    ['Morale (ML)', ml, startingMl],
    ['Hit dice', Math.max(0, men + RATED[rating].dice)],
    ['In melee', `×${COMBAT_VALUES[troops]}`],
    ...(can ? [['Passes test', `${Math.min(100, can.steadiness)}%`] as [string, string]] : []),
  ];
  return (
    <UnitFrame
      livery={livery}
      name={name}
      stand={standOf(squad)}
      lines={[`Squad ${number}, ${command}`, `${TROOP_NAMES[troops]}, ${rating}`]}
    >
      <div className="squad-figures between">
        {figures.map(([label, value, of]) => (
          <div key={label}>
            <b className="big">{value}</b>
            {of !== undefined && `/${of}`}
            <small>{label}</small>
          </div>
        ))}
      </div>
      {casualtyFigures > 0 && (
        <p className="ruled trouble">
          {menText(casualtyFigures)} at risk ({figuresText(casualtyFigures)}), fighting on until a 7 or 8 settles who is
          lost. <RuleLink rule="S4.3" />
        </p>
      )}
    </UnitFrame>
  );
}
