// S1.2, S2, S3.2: beside the table, each side's reserve, and each command's deck, discards and reaction points.
import { useEffect, useRef, type ReactNode } from 'react';
import { upTo } from '@shared/lists';
import { SIDES } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import { isWild, RP } from '@shared/systems/squads/tables';
import type { Command } from '@shared/systems/squads/units';
import type { Card, SquadsView } from '@shared/systems/squads/view';
import { dueOf } from '../../play/lines';
import { useStage } from '../../screens/battle/stage';
import { Plate } from '../../ui/Plate';
import type { SideboardProps } from '../face';
import { namedText } from './names';
import './squads.css';

function Pile({ name, cards }: { name: string; cards: readonly number[] }): ReactNode {
  return (
    <ol className="pile" aria-label={`${name} discards`} title={`${name} discards`}>
      {cards.map((card) => (
        <li key={card} className={isWild(card) ? 'wild' : undefined} title={`Card ${card}: ${namedText(card)}`}>
          {card}
        </li>
      ))}
    </ol>
  );
}

function Drawn({ card: { number } }: { card: Card }): ReactNode {
  const figure = useRef<HTMLElement>(null);
  useEffect(() => {
    figure.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <figure ref={figure} className="drawn row" aria-label="Card drawn">
      <b className={isWild(number) ? 'wild' : undefined}>{number}</b>
      <figcaption>
        <b className="sentence">{namedText(number)}</b>
        <small>{isWild(number) ? 'Then RP, casualty figures and reserve ML' : 'may move 10″ and fire'}</small>
      </figcaption>
    </figure>
  );
}

interface DeckProps {
  command: Command;
  card: Card | null;
  /** The ids of its squads, which are bracketed on the table while the pointer is on it. */
  squads: string[];
}

function Deck({ command, card, squads }: DeckProps): ReactNode {
  const { name, rp, deck, older, newer, arrives } = command;
  const left = `Still in the deck: ${deck.join(', ')}`;
  return (
    <li
      className="deck paper"
      aria-label={name}
      aria-current={card ? true : undefined}
      onPointerEnter={() => useStage.setState({ found: squads })}
      onPointerLeave={() => useStage.setState({ found: [] })}
    >
      <div className="between">
        <b title={name}>{name}</b>
        <span className="rp" title="Reaction points">
          {upTo(RP.most).map((n) => (
            <i key={n} className={n < rp ? 'held' : undefined} />
          ))}
          {rp} RP
        </span>
      </div>
      {arrives ? (
        <small>{dueOf(arrives)}</small>
      ) : (
        <div className="piles">
          <span className="back" role="img" aria-label={left} title={left}>
            ×{deck.length}
          </span>
          <Pile name="Older" cards={older} />
          <Pile name="Newer" cards={newer} />
        </div>
      )}
      {card && <Drawn key={card.number} card={card} />}
    </li>
  );
}

export function Decks({ setup, view }: Pick<SideboardProps, 'setup' | 'view'>): ReactNode {
  const { commands, squads, reserve, bound, verdict } = view as SquadsView;
  const card = verdict ? null : bound?.card;
  return (
    <section className="decks" aria-label="Decks">
      {SIDES.map((side) => (
        <section key={side} className={liveryOf(setup, side)} aria-label={setup.sides[side].name}>
          <header className="between">
            <Plate livery={liveryOf(setup, side)}>{setup.sides[side].name}</Plate>
            <small>
              Reserve <b>{reserve[side]} ML</b>
            </small>
          </header>
          <ul>
            {commands
              .filter((command) => command.side === side)
              .map((command) => (
                <Deck
                  key={command.id}
                  command={command}
                  card={card?.command === command.id ? card : null}
                  squads={squads.filter((squad) => squad.command === command.id).map(({ id }) => id)}
                />
              ))}
          </ul>
        </section>
      ))}
      <small className="legend">Each row: a deck and two discards. RP:&nbsp;reaction points. ML:&nbsp;morale.</small>
    </section>
  );
}
