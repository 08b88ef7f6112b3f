import { ArrowLeftRight, Dices, History, RotateCcw, ScrollText } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { SIDES } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import { signed, theirs, whenText } from '@shared/wording';
import { goHome, goTo, showError } from '../app-state';
import { ask } from '../main-process';
import { LuckPanel } from '../replay/LuckPanel';
import { ExportReport } from '../report/ExportReport';
import { useBookOf } from '../rulebook/in-play';
import { inLivery } from '../systems/livery';
import { headlineOf, namesOf, reasonOf } from '../systems/objectives';
import { faceOf } from '../systems/registry';
import { Thumbnail } from '../table/Thumbnail';
import { Button } from '../ui/Button';
import { Plate } from '../ui/Plate';
import { TopBar } from '../ui/TopBar';
import { useAsked } from '../use-asked';
import { General } from './General';
import { ReturnTable } from './ReturnTable';

export function Result({ battle }: { battle: number }): ReactNode {
  const review = useAsked({ type: 'battle.review', battle, step: null });
  const engagement = useAsked({ type: 'march.engagement', battle });
  const luck = useRef<HTMLDivElement>(null);
  useBookOf(review?.setup.system);
  const verdict = review?.view.verdict;
  if (!verdict || engagement === undefined) return <TopBar />;

  const { setup, view, terms, seed, log } = review;
  const face = faceOf(setup.system);
  const columns = (engagement && face.losses.campaignColumns) ?? face.losses.columns;
  const names = namesOf(setup);
  const solo = terms.players.a !== terms.players.b;
  const won = verdict.winner && terms.players[verdict.winner] === 'human';
  const sides = solo && terms.players.b === 'human' ? SIDES.toReversed() : SIDES;
  const rematch = (swapSides: boolean): void => {
    ask({ type: 'battle.rematch', battle, swapSides }).then(
      (id) => goTo({ name: 'battle', battle: id, briefing: swapSides }),
      showError,
    );
  };
  return (
    <div className="spread">
      <TopBar title={setup.title} date={setup.date} />
      <section className="map" aria-label="The ground">
        <Thumbnail table={setup.table} scene={inLivery(setup, face.sceneOf(setup, view))} />
      </section>
      <main className="paper">
        <div className="stack">
          <header>
            <small>
              Turn {view.turn} of {setup.turns}
              {solo && verdict.winner && ` · You have ${won ? 'won' : 'lost'}`}
            </small>
            <h2 className="verdict">{headlineOf(verdict, names)}</h2>
            <p className="prose">{reasonOf(verdict, names)}</p>
          </header>
          <ul className="standings" aria-label="Score and losses">
            {sides.map((side) => (
              <li key={side} className="between">
                <Plate livery={liveryOf(setup, side)}>{names[side]}</Plate>
                <span>
                  {/* T4.3: a side that breaks or concedes has lost, whatever its score. */}
                  {verdict.by !== 'break' && verdict.by !== 'concession' && (
                    <>
                      Score <b>{verdict.score[side]}</b> ·{' '}
                    </>
                  )}
                  {face.losses.standing(view.losses[side])}
                </span>
              </li>
            ))}
          </ul>
          {sides.map((side) => (
            <section key={side} className="ruled">
              <h3>{theirs(names[side])} force</h3>
              <ReturnTable
                lines={face.returnOf(view, side)}
                columns={columns}
                countsOf={({ began, remaining }) => [began, signed(began - remaining).replace('+', '')]}
              />
            </section>
          ))}
          <General log={log} player={Object.values(terms.players).find((player) => player !== 'human')} />
          <div ref={luck} className="ruled">
            <LuckPanel {...{ setup, view, log }} />
          </div>
          <small>
            Dice seed {seed}
            {terms.playedOn && `, since it was played on from ${whenText(terms.playedOn.turn)}`}
          </small>
        </div>
        <footer className="row">
          <Button small icon={<Dices />} label="Luck" onPress={() => luck.current?.scrollIntoView()} />
          <span className="push" />
          <ExportReport battle={battle} />
        </footer>
        <footer className="row">
          <Button label="Home" onPress={goHome} />
          <Button icon={<History />} label="Replay" onPress={() => goTo({ name: 'replay', battle })} />
          <span className="push" />
          {solo && !engagement && <Button icon={<ArrowLeftRight />} label="Swap sides" onPress={() => rematch(true)} />}
          {engagement ? (
            <Button
              primary
              icon={<ScrollText />}
              label="Read the return"
              onPress={() => goTo({ name: 'return', book: engagement.campaign, engagement: engagement.id })}
            />
          ) : (
            <Button primary icon={<RotateCcw />} label="Rematch" onPress={() => rematch(false)} />
          )}
        </footer>
      </main>
    </div>
  );
}
