// Where the dice fall: the buttons that roll, the player's own dice, and the last ruling.
import { ArrowRight, Dices, Keyboard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ThrownDice, WantedDice } from '@shared/protocol/umpire-requests';
import { Button } from '../ui/Button';
import { Die } from '../ui/Die';
import { RuleLink } from '../ui/Sums';
import { DICE_TIPS, diceOf, readDice } from '../ui/typed-dice';
import { follow, settle, stopWaiting, useEvening, type Rolling } from './evening';
import type { Pile } from './form';
import { isMistyped } from './Inputs';
import '../screens/battle/battle.css';

function Throws({ thrown }: { thrown: readonly Pile[] }): ReactNode {
  return (
    <ul className="throws">
      {thrown.map(({ purpose, faces, values, told }, n) => (
        <li key={n} className={told && 'matched'}>
          <span>
            {values.map((value, place) => (
              <Die key={place} {...{ faces, value }} />
            ))}
          </span>
          {told ? <b>{purpose}</b> : <small>{purpose}</small>}
        </li>
      ))}
    </ul>
  );
}

function Asking({ thrown, wanted }: { thrown: ThrownDice[]; wanted: WantedDice }): ReactNode {
  const [text, setText] = useState('');
  const { dice, lack, wrong } = readDice(text, wanted);
  return (
    <div className="ruling">
      <label className="sentence" htmlFor="umpire-dice">
        Roll {diceOf(wanted)} for {wanted.purpose}.
      </label>
      <div className="row">
        <input
          id="umpire-dice"
          autoFocus
          type="text"
          inputMode="numeric"
          autoComplete="off"
          value={text}
          aria-invalid={wrong}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && !lack && settle('ask', dice)}
        />
        <Button primary label="Use these" shortcut="Enter" barred={lack} onPress={() => settle('ask', dice)} />
        <small className={wrong ? 'fault' : undefined}>{wrong ? lack : DICE_TIPS[wanted.faces]}</small>
      </div>
      <Throws thrown={dice.length > 0 ? [...thrown, { ...wanted, values: dice }] : thrown} />
    </div>
  );
}

function LastRuling(): ReactNode {
  const { last, due, following } = useEvening();
  if (!last) return <p className="ruling sentence idle">Say how things stand, and roll.</p>;
  const next = due.find((each) => each !== following);
  return (
    <div className="ruling">
      <p className="sentence" role="status">
        {last.text} <RuleLink rule={last.rule} />
      </p>
      {last.why && <p className="why">{last.why}</p>}
      <div className="aftermath">
        <Throws thrown={last.piles} />
        {due.map((each) => (
          <Button
            key={each.label}
            icon={<ArrowRight />}
            label={each.label}
            shortcut={each === next ? 'N' : undefined}
            pressed={each === following}
            onPress={() => follow(each)}
          />
        ))}
      </div>
    </div>
  );
}

export function Tray(): ReactNode {
  const { waiting, rolling } = useEvening();
  const usual = rolling === 'roll';
  const begin = (how: Rolling): void => {
    if (!isMistyped()) settle(how);
  };
  return (
    <section className="tray paper" aria-label="The ruling">
      {waiting ? <Asking key={waiting.thrown.length} {...waiting} /> : <LastRuling />}
      <div className="rollers">
        {waiting ? (
          <>
            <Button icon={<Dices />} label="Roll the rest for me" shortcut="R" onPress={() => settle('roll')} />
            <Button label="Cancel" shortcut="Esc" onPress={stopWaiting} />
          </>
        ) : (
          <>
            <Button
              primary={usual}
              icon={<Dices />}
              label="Roll"
              shortcut={usual ? 'Enter' : 'R'}
              onPress={() => begin('roll')}
            />
            <Button
              primary={!usual}
              icon={<Keyboard />}
              label="Type my dice"
              shortcut={usual ? 'T' : 'Enter'}
              onPress={() => begin('ask')}
            />
          </>
        )}
      </div>
    </section>
  );
}
