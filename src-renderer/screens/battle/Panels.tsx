// The side panels and the foot of the battle screen, which a system fills with its own.
import { memo, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Hint, Refusal } from '@shared/protocol/battle';
import { goTo } from '../../app-state';
import { HintCard } from '../../play/HintCard';
import type { LogLine } from '../../systems/face';
import { generalsEntries } from '../../systems/general';
import { headlineOf, namesOf, reasonOf } from '../../systems/objectives';
import { faceOf } from '../../systems/registry';
import { Button, type ButtonProps } from '../../ui/Button';
import { releaseButton } from '../../ui/focus';
import { RuleLink } from '../../ui/Sums';
import { diceOf } from '../../ui/typed-dice';
import { Log } from './Log';
import { Notices } from './Notices';
import { OwnDice } from './OwnDice';
import { cameraTime } from './performer';
import { Recap } from './Recap';
import type { Session, SessionState } from './session';
import { useStage } from './stage';
import { usePaced } from './use-paced';

/** The one sentence that says what to do now, and the buttons that answer it. */
export interface Prompt {
  text: string;
  refusal?: Refusal | null;
  choices?: ButtonProps[];
  /** A few words on what is under the pointer. */
  aside?: string;
  /** G3: why the enemy is doing what he is. */
  reason?: string;
  hint?: Hint | null;
}

/** G3: a reason stands for the order that follows it, which fills no more than this many lines. */
const ORDER_LINES = 4;

const ENEMYS_MOVE = 'The enemy’s move…';

/** What to say when the next move is not the player's to make. Its one choice, if any, is on Enter. */
export function waitingPrompt(
  session: Session,
  { update, view: shown, playing, log, newsFrom }: SessionState,
): Prompt | null {
  if (!update) return null;
  const { setup, view, seat, handOver, terms } = update;
  const names = namesOf(setup);
  const onEnter = (label: string, onPress: () => void): ButtonProps[] => [
    { label, onPress, primary: true, shortcut: 'Enter' },
  ];
  if (playing) {
    const computers = shown?.pending.some(({ side }) => terms.players[side] !== 'human');
    return {
      text: faceOf(setup.system).playing ?? (computers ? ENEMYS_MOVE : 'Play goes on…'),
      reason: generalsEntries(log.slice(newsFrom).slice(-ORDER_LINES), 'reason').at(-1)?.event.text,
      choices: onEnter('Skip', () => session.skip()),
    };
  }
  if (view.verdict) {
    const text = `${headlineOf(view.verdict, names)}. ${reasonOf(view.verdict, names)}`;
    return { text, choices: onEnter('See the result', () => goTo({ name: 'result', battle: session.battle })) };
  }
  if (update.roll) return { text: `Roll ${diceOf(update.roll)} for ${update.roll.purpose}, and type in the result.` };
  if (handOver) {
    const text = `When you have read the log, hand the table to ${names[handOver]}.`;
    return { text, choices: onEnter('Drop the curtain', () => session.dropCurtain()) };
  }
  return seat ? null : { text: ENEMYS_MOVE };
}

const MEASURING: Prompt = {
  text: 'Click two points, or two units, to measure between them. Or use the arrow keys and Enter.',
  choices: [{ label: 'Put the ruler away', shortcut: 'Esc', onPress: () => useStage.setState({ tape: null }) }],
};

interface PanelsProps {
  session: Session;
  prompt: Prompt;
  orders: ButtonProps[];
  /** The children have the side to themselves, without the log. */
  alone?: boolean;
  /** What a player who rolls his own dice should hope for, by the purpose of the throw. */
  diceAims?: Record<string, string | undefined>;
  children: ReactNode;
}

/** In a drag the ghost has every frame, and the panels have some. */
export function Panels(props: PanelsProps): ReactNode {
  const dragging = useStage((stage) => stage.cursor === 'grabbing');
  return <Filled {...usePaced(props, dragging)} />;
}

const Filled = memo(function Filled({ session, prompt, orders, alone, diceAims, children }: PanelsProps): ReactNode {
  const state = useStore(session.store);
  const measuring = useStage((stage) => stage.tape !== null);
  const remark = useStage((stage) => stage.remark);
  const coaching = useStage((stage) => (stage.inHand === 'idle' && !stage.tape ? stage.coaching : null));
  const { update, view, log, newsFrom, recap } = state;
  const wantsEnter = measuring || Boolean(view?.verdict ?? update?.handOver);
  useEffect(() => {
    if (wantsEnter) releaseButton();
  }, [wantsEnter]);
  if (!update || !view) return null;
  const waiting = waitingPrompt(session, state);
  const { text, reason, refusal, aside, choices = [] } = measuring ? MEASURING : (waiting ?? prompt);
  const recapping = recap && !recap.briefing;
  const briefing = view.turn === 0 && !prompt.hint && update.seat && update.setup.sides[update.seat].briefing;
  const find = (found: NonNullable<LogLine['find']>): void => {
    const { stands } = useStage.getState().scene;
    const places = found.map(({ id, at }) => stands.find((stand) => stand.id === id)?.pose.at ?? at);
    useStage.setState({ found: found.map(({ id }) => id) });
    session.table.current?.reveal(places, cameraTime());
  };
  return (
    <>
      {!recap && <Notices setup={update.setup} news={log.slice(newsFrom)} />}
      <aside>
        {recapping && (
          <Recap
            setup={update.setup}
            view={view}
            log={log.slice(recap.from)}
            onFind={find}
            onRead={() => session.closeRecap()}
          />
        )}
        {update.roll && !state.playing && !recap && (
          <OwnDice key={update.roll.id} update={update} roll={update.roll} aim={diceAims?.[update.roll.purpose]} />
        )}
        {prompt.hint && <HintCard hint={prompt.hint} decision={view.pending[0]?.kind ?? ''} />}
        {children}
        {briefing && (
          <section className="paper">
            <h3>Your orders</h3>
            <p className="briefing">{briefing}</p>
          </section>
        )}
        {!alone && !recapping && <Log setup={update.setup} view={view} log={log} onFind={find} />}
      </aside>
      <footer data-decision={waiting ? '' : view.pending[0]?.id}>
        <div className="row">
          <p className={(refusal ?? remark) ? 'prompt refused' : 'prompt'} role="status">
            <span>
              {remark ?? refusal?.message ?? coaching ?? text}
              {reason && <i> {reason}</i>}
              {refusal && !remark && <RuleLink rule={refusal.rule} />}
            </span>
          </p>
          {aside && <small className="ground">{aside}</small>}
          <div className="choices row">
            {choices.map((choice) => (
              <Button key={choice.label} small {...choice} />
            ))}
          </div>
        </div>
        <nav className="orders row" aria-label="Orders">
          {orders.map((order) => (
            <Button key={order.shortcut ?? order.label} {...order} />
          ))}
        </nav>
      </footer>
    </>
  );
});
