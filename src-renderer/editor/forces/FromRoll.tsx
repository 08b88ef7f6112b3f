// K1.3: choosing units from one of the player's own muster rolls.
import { useMemo, useState, type ReactNode } from 'react';
import { unitKindOf } from '@shared/campaign/establishment';
import { hindranceOf, lineUp, marchersIn } from '@shared/campaign/line-up';
import type { OpenBook, Shelf } from '@shared/protocol/campaign-requests';
import type { Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import { counted } from '@shared/wording';
import { goTo } from '../../app-state';
import { Dialog } from '../../ui/Dialog';
import { useAsked } from '../../use-asked';
import { save } from '../screen/saving';
import { wantOfRoom } from './enlisting';

const TITLE = 'From a muster roll';

interface Offered {
  id: string;
  name: string;
  detail: string;
  fit: boolean;
}

function unitsOn({ forces, establishment }: OpenBook, id: string): Offered[] {
  const force = forces.find((each) => each.id === id);
  if (!force) return [];
  const line = lineUp(establishment, force);
  return force.units
    .filter(({ disbanded }) => !disbanded)
    .map((unit) => {
      const hindrance = hindranceOf(establishment, force, line, unit);
      const strength = establishment.countsMen
        ? counted(marchersIn(line.units[unit.id]).length, 'man', 'men')
        : unitKindOf(establishment, unit).name;
      const command = force.commands.find((each) => each.id === unit.command)?.name;
      const detail = hindrance ?? [command, strength].filter(Boolean).join(' · ');
      return { id: unit.id, name: unit.name, detail, fit: !hindrance };
    });
}

interface FromRollProps {
  draft: Scenario;
  side: Side;
  shelf: Shelf;
  onChosen: (force: { id: string; name: string }, units: string[]) => void;
  onClose: () => void;
}

type Shelved = Shelf['books'][number]['forces'][number];

function Choosing({
  draft,
  side,
  onChosen,
  onClose,
  forces,
}: FromRollProps & { forces: [Shelved, ...Shelved[]] }): ReactNode {
  const [force, setForce] = useState(forces[0]);
  const [left, setLeft] = useState<readonly string[]>([]);
  const book = useAsked({ type: 'book.open', book: force.id });
  const units = useMemo(() => (book ? unitsOn(book, force.id) : []), [book, force]);
  const chosen = units.filter(({ id, fit }) => fit && !left.includes(id)).map(({ id }) => id);
  const barred = chosen.length === 0 ? 'Tick at least one unit.' : wantOfRoom(draft, side, chosen.length);
  const buttons = [
    { label: 'Cancel', onPress: onClose },
    { label: `Place ${counted(chosen.length, 'unit')}`, primary: true, barred, onPress: () => onChosen(force, chosen) },
  ];
  return (
    <Dialog title={TITLE} {...{ onClose, buttons }}>
      <p>The scenario gets a copy of those who are present today. The roll is not changed.</p>
      <label className="row">
        <b>Force</b>
        <select
          value={force.id}
          onChange={({ target }) => setForce(forces.find(({ id }) => id === target.value) ?? force)}
        >
          {forces.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <button
          type="button"
          className="link push"
          onClick={() => setLeft(chosen.length > 0 ? units.map(({ id }) => id) : [])}
        >
          {chosen.length > 0 ? 'Tick none' : 'Tick all'}
        </button>
      </label>
      {force.units === 0 && <small>There are no units on this roll.</small>}
      <ul className="roll-units">
        {units.map(({ id, name, detail, fit }) => (
          <li key={id}>
            <label className="row">
              <input
                type="checkbox"
                disabled={!fit}
                checked={chosen.includes(id)}
                onChange={({ target }) => setLeft(target.checked ? left.filter((each) => each !== id) : [...left, id])}
              />
              <b>{name}</b>
              <small className="push">{detail}</small>
            </label>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function FromRoll(props: FromRollProps): ReactNode {
  const { draft, shelf, onClose } = props;
  const [first, ...rest] = shelf.books.flatMap(({ system, forces }) => (system === draft.system ? forces : []));
  if (first) return <Choosing {...props} forces={[first, ...rest]} />;
  const buttons = [
    { label: 'Close', onPress: onClose },
    {
      label: 'Go to the muster rolls',
      primary: true,
      onPress: () => void save().then((safe) => safe && goTo({ name: 'shelf' })),
    },
  ];
  return (
    <Dialog title={TITLE} {...{ onClose, buttons }}>
      <p className="prose">
        You have no muster roll for these rules. Raise a force, or import one from a spreadsheet, and its units can be
        placed here with their own names, men and ratings. This draft will be kept meanwhile.
      </p>
    </Dialog>
  );
}
