// The coach of a guided battle: it explains what has just happened for the first time, and then says what to do next.
import { GraduationCap } from 'lucide-react';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Update } from '@shared/protocol/pushes';
import { goTo } from '../app-state';
import { isDialogOpen, isTyping } from '../commands';
import type { Session } from '../screens/battle/session';
import { useStage } from '../screens/battle/stage';
import { lessonOf } from '../systems/lessons';
import { useSteady } from '../table/hooks';
import { Button } from '../ui/Button';
import { useAsked } from '../use-asked';
import { useBookmark } from './bookmark';
import { Card, type Speech } from './Card';
import { coveredIn, stepOf, summingUp, unreadIn } from './coaching';
import './guide.css';
import type { Moment } from './lesson';
import { Pointer } from './Pointer';
import { PUPIL, taughtIn, type LessonTerms } from './terms';
import { useAdvice } from './use-advice';

const WATCHING: Speech = { title: 'Watch', text: 'Watch the table. Every die that is rolled goes into the log.' };
const ROLLING: Speech = { title: 'Your own dice', text: 'Roll the dice that are asked for, and type in the result.' };
const READING = 'Read the coach’s card above the table, then press Go on.';

/** Enter reads on, and does nothing else: in Colors it would seal the orders. */
function useEnter(deed: (() => void) | null): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const onControl = event.target instanceof Element && event.target.matches('button, summary');
    if (!deed || event.key !== 'Enter' || event.ctrlKey || event.metaKey) return;
    if (onControl || isTyping(event) || isDialogOpen()) return;
    event.preventDefault();
    if (!event.repeat) deed();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, []);
}

function Coaching({ session, update, terms }: { session: Session; update: Update; terms: LessonTerms }): ReactNode {
  const lesson = lessonOf(terms.system);
  const { log, playing } = useStore(session.store);
  const inHand = useStage((stage) => stage.inHand) ?? 'idle';
  const selected = useSteady(useStage((stage) => stage.selected));
  const draft = useStage((stage) => stage.draft);
  const [{ read, dismissed }, keep] = useBookmark(session.battle);
  const next = useAsked({ type: 'scenarios.list' })?.find(({ id }) => id === terms.next);

  const { setup, view, options, seat } = update;
  const moment = useMemo(
    (): Moment => ({ setup, view, options, log, selected: selected ?? [], draft }),
    [setup, view, options, log, selected, draft],
  );
  const covered = coveredIn(lesson, moment);
  const his = seat === PUPIL && !playing && !dismissed;
  const { advice, stale } = useAdvice(session.battle, lesson, his ? moment : null);
  const resting = !dismissed && !playing && inHand === 'idle' && (his || view.verdict !== null);
  const unread = unreadIn(lesson, covered, read);
  const note = resting ? unread[0] : undefined;
  const step = advice && !note ? stepOf(advice, inHand) : null;

  const goOn = note ? () => keep({ read: [...read, note.name] }) : null;
  useEnter(goOn);

  // One who gives an order has done with the note that was on show.
  const passOver = useEffectEvent(() => his && unread[0] && keep({ read: [...read, unread[0].name] }));
  useEffect(
    () =>
      session.store.subscribe((now, before) => {
        if (!before.playing && (now.playing || now.update !== before.update)) passOver();
      }),
    [session],
  );

  const coaching = dismissed ? null : note ? READING : (step?.say ?? '');
  useLayoutEffect(() => useStage.setState({ coaching }), [coaching]);

  if (dismissed) {
    // What happened while the coach was away is no longer news.
    const recall = (): void => keep({ dismissed: false, read: [...read, ...unread.map(({ name }) => name)] });
    return (
      <div className="coach-recall">
        <Button small icon={<GraduationCap />} label="Coach" onPress={recall} />
      </div>
    );
  }

  function speechOf(): Speech {
    if (note && goOn) {
      const button = { label: 'Go on', shortcut: 'Enter', onPress: goOn };
      return { title: note.name, thrown: note.thrown, text: note.text, rule: note.rule, button };
    }
    if (advice && step) return { title: advice.title, say: step.say, text: advice.why, rule: advice.rule };
    if (!view.verdict || playing) return update.roll && !playing ? ROLLING : WATCHING;
    const onPress = (): void => goTo({ name: 'set-up', source: { kind: 'built-in', id: terms.next } });
    return {
      ...summingUp(lesson, setup, view.verdict, covered),
      ...(next && { say: `Next, play “${next.title}”.`, button: { label: 'Next battle', onPress } }),
    };
  }
  const mark = note?.mark ?? step?.mark;
  const busy = !note && (view.verdict && !playing ? !next : !his || stale);
  return (
    <>
      <Card speech={speechOf()} {...{ covered, busy }} onDismiss={() => keep({ dismissed: true })} />
      {mark && <Pointer mark={mark} table={session.table} />}
    </>
  );
}

export function Coach({ session }: { session: Session }): ReactNode {
  const update = useStore(session.store, (state) => state.update);
  const terms = update && taughtIn(update.setup, update.terms);
  return terms && <Coaching {...{ session, update, terms }} />;
}
