// A page for each side: the troops that it may have, and those that it has.
import { ScrollText } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { nth } from '@shared/lists';
import type { RequestOf } from '@shared/protocol/requests';
import { SIDES, type Side } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import { counted } from '@shared/wording';
import { showError } from '../../app-state';
import { ask } from '../../main-process';
import { arsenalOf } from '../../systems/arsenals';
import { Button } from '../../ui/Button';
import { Options } from '../../ui/Options';
import { Plate } from '../../ui/Plate';
import { useAsked } from '../../use-asked';
import { addPiece, edit, select, startPlacing, useEditor } from '../draft';
import { isWithin } from '../field-paths';
import { Following } from '../Fields';
import { sideName } from '../sides/names';
import { armiesOf, likelyArmy, templatesOf } from './armies';
import type { Template } from './arsenal';
import { follow } from './changing';
import { before, placingOf, reinforce, wantOfRoom, type Levy } from './enlisting';
import { FromRoll } from './FromRoll';
import { Namer } from './names';
import { orderOf, strengthOf, unitCount, type ListedCommand } from './order';
import { keepStock, stockOf } from './stock';
import { holdStill, Tree } from './Tree';
import '../sides/sides.css';
import './forces.css';

/** Troops that come after the player has turned to something else are dropped. */
function takeInHand(request: RequestOf<'forces.raise' | 'forces.copy-roll'>, levy: Omit<Levy, 'recruits'>): void {
  const asked = useEditor.getState();
  ask(request).then((recruits) => {
    const { id, chapter, draft } = useEditor.getState();
    if (id !== asked.id || chapter !== asked.chapter) return;
    const placing = placingOf(draft, { ...levy, recruits }, stockOf(draft));
    startPlacing({
      ...placing,
      place(copy, points) {
        holdStill();
        return placing.place(copy, points);
      },
    });
  }, showError);
}

interface PickerProps {
  label: string;
  value: string;
  choices: readonly { id: string; name: string }[];
  onChange: (id: string) => void;
}

function Picker({ label, value, choices, onChange }: PickerProps): ReactNode {
  return (
    <label className="row">
      <b>{label}</b>
      <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
        {choices.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ForcesPanel(): ReactNode {
  const draft = useEditor((state) => state.draft);
  const selected = useEditor((state) => state.selected);
  const inHand = useEditor(({ placing }) => placing?.id);
  const { system } = draft;
  const shelf = useAsked({ type: 'shelf.get' });
  // Each new unit may use up some of the names in stock.
  const mustered = unitCount(draft, 'a') + unitCount(draft, 'b');
  useEffect(() => {
    ask({ type: 'forces.names', system }).then((stock) => keepStock(system, stock), showError);
  }, [system, mustered]);
  // The page follows the selection, and stays when there is none.
  const [side, setSide] = useState<Side>('a');
  const whose = SIDES.find((each) => isWithin(selected ?? '', `forces.${each}`));
  if (whose && whose !== side) setSide(whose);
  const [picked, setPicked] = useState<Partial<Record<Side, string>>>({});
  const [choosing, setChoosing] = useState(false);

  const establishment = shelf?.establishments.find((each) => each.system === system);
  if (!shelf || !establishment) return null;
  const { lists } = arsenalOf(draft);
  const armies = armiesOf(draft, establishment);
  const army = armies.find(({ id }) => id === picked[side]) ?? likelyArmy(draft, armies, side);
  const commandsOf = (of: Side): ListedCommand[] => orderOf(draft).filter((command) => command.side === of);

  function turnTo(next: Side): void {
    startPlacing(null);
    select(null);
    setSide(next);
  }
  function changeList(list: string): void {
    startPlacing(null);
    edit((copy) => lists?.change(copy, list, new Namer(draft, stockOf(draft))));
  }
  function take({ name, kind, units, joins }: Template, id: string): void {
    if (inHand === id) startPlacing(null);
    else
      takeInHand(
        { type: 'forces.raise', system, army: army.id, kind, units },
        { id, name: `the ${name.toLowerCase()}`, side, joins },
      );
  }
  function add(command: ListedCommand, { kind }: Template): void {
    const worn = command.entry.uniform ?? nth(command.units, -1).entry.uniform;
    const able = armies.filter(({ kinds }) => kinds.includes(kind));
    const { id } = able.find(({ uniform }) => uniform === worn) ?? nth(able, 0);
    ask({ type: 'forces.raise', system, army: id, kind, units: 1 }).then((recruits) => {
      if (useEditor.getState().draft === draft)
        addPiece((copy) => reinforce(copy, command, nth(recruits, 0), stockOf(before(copy))));
    }, showError);
  }

  const pages = SIDES.map((value) => {
    const units = unitCount(draft, value);
    return {
      value,
      label: <Plate livery={liveryOf(draft, value)}>{sideName(draft, value)}</Plate>,
      detail: units > 0 ? `${counted(units, 'unit')}, ${strengthOf(draft, commandsOf(value))}` : 'No troops yet',
    };
  });
  return (
    <Following value={follow}>
      <div className="side-pages force-pages">
        <Options<Side> legend="Side" value={side} options={pages} onChange={turnTo} />
      </div>
      <div className="recruiting">
        <div className="row">
          {lists && <Picker label="Army list" value={lists.of(draft)} choices={lists.choices} onChange={changeList} />}
          <Picker
            label="Army"
            value={army.id}
            choices={armies.map(({ id, uniform, name }) => ({
              id,
              name: (establishment.uniforms.find((each) => each.id === uniform)?.name ?? name).replace(/ \(.*/, ''),
            }))}
            onChange={(id) => {
              startPlacing(null);
              setPicked({ ...picked, [side]: id });
            }}
          />
        </div>
        <div className="templates" role="group" aria-label="Templates">
          {templatesOf(draft, establishment, army).map((template) => {
            const id = `forces:${template.name}`;
            return (
              <Button
                key={id}
                small
                label={template.name}
                pressed={inHand === id}
                barred={wantOfRoom(draft, side, template.units)}
                onPress={() => take(template, id)}
              />
            );
          })}
          <Button
            small
            icon={<ScrollText />}
            label="From a muster roll"
            pressed={inHand === 'forces:roll'}
            barred={wantOfRoom(draft, side, 1)}
            onPress={() => setChoosing(true)}
          />
        </div>
      </div>
      {commandsOf(side).length > 0 ? (
        <Tree draft={draft} commands={commandsOf(side)} onAdd={add} />
      ) : (
        <small className="ruled">Choose some troops above, and click the table where they will stand.</small>
      )}
      {choosing && (
        <FromRoll
          {...{ draft, side, shelf }}
          onClose={() => setChoosing(false)}
          onChosen={({ id, name }, units) => {
            setChoosing(false);
            takeInHand({ type: 'forces.copy-roll', force: id, units }, { id: 'forces:roll', name, side, own: true });
          }}
        />
      )}
    </Following>
  );
}
