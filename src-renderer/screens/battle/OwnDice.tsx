// Asks for the dice that a player has rolled for himself.
import { useEffect, useState, type ReactNode } from 'react';
import { upTo } from '@shared/lists';
import type { Thrown, WantedRoll } from '@shared/protocol/own-dice';
import type { Update } from '@shared/protocol/pushes';
import { showError } from '../../app-state';
import { ask } from '../../main-process';
import { Button } from '../../ui/Button';
import { Die } from '../../ui/Die';
import { DICE_TIPS, diceOf, readDice } from '../../ui/typed-dice';
import { Entries } from './Log';
import './own-dice.css';
import { useStage } from './stage';

const LINES_SHOWN = 4;

export function OwnDice({ update, roll, aim }: { update: Update; roll: WantedRoll; aim?: string }): ReactNode {
  const { battle, setup, view } = update;
  const { faces, count } = roll;
  const [text, setText] = useState('');
  const { dice, lack, wrong } = readDice(text, roll);
  const stand = useStage(({ scene }) => scene.stands.find(({ id }) => id === roll.unit));
  const name = [stand?.group?.name, stand?.label?.name].filter(Boolean).join(', ');
  useEffect(() => {
    useStage.setState({ found: roll.unit === null ? [] : [roll.unit] });
    return () => useStage.setState({ found: [] });
  }, [roll.unit]);
  const send = (thrown: Thrown): void =>
    void ask({ type: 'battle.throw', battle, roll: roll.id, dice: thrown }).catch(showError);
  return (
    <section className="own-dice paper" aria-label="Your dice">
      <h3>Your dice</h3>
      <label htmlFor="own-dice">
        <b>{name || setup.sides[roll.side].name}</b>: {diceOf(roll)} for {roll.purpose}
        {aim && `. ${aim}`}
      </label>
      <div className="row">
        <input
          id="own-dice"
          autoFocus
          type="text"
          inputMode="numeric"
          autoComplete="off"
          value={text}
          aria-invalid={wrong}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && !lack && send(dice)}
        />
        <Button small primary label="Use these" shortcut="Enter" barred={lack} onPress={() => send(dice)} />
      </div>
      <span className="dice">
        {upTo(count).map((place) => {
          const value = dice[place];
          return value ? <Die key={place} {...{ faces, value }} /> : <span key={place} className="unthrown" />;
        })}
      </span>
      <small className={wrong ? 'fault' : undefined}>{wrong ? lack : DICE_TIPS[faces]}</small>
      <div className="row">
        <Button small label="Roll this for me" onPress={() => send('this')} />
        <Button small label="Roll the rest for me" onPress={() => send('all')} />
      </div>
      {roll.soFar.length > 0 && (
        <Entries name="So far" log={roll.soFar.slice(-LINES_SHOWN).reverse()} {...{ setup, view }} />
      )}
    </section>
  );
}
