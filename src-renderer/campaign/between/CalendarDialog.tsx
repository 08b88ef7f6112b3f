// K3.1: moving the calendar on, with who will be back and then who came back.
import { useState, type ReactNode } from 'react';
import { engagementInHand, type Campaign } from '@shared/campaign/campaign';
import { daysAfter, daysBetween, dayText, type Day } from '@shared/campaign/days';
import { titled } from '@shared/campaign/ranks';
import { isMending, type Force, type Man, type Status } from '@shared/campaign/roll';
import type { OpenBook } from '@shared/protocol/campaign-requests';
import { SIDES } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { counted } from '@shared/wording';
import { Dialog } from '../../ui/Dialog';
import { Options } from '../../ui/Options';
import { RuleLink } from '../../ui/Sums';
import type { Changer } from '../use-book';
import { DayBox } from './Boxes';
import { spanText } from './span';

interface Mention {
  man: Man;
  text: string;
  date: Day;
}

const CAME_FROM: Partial<Record<Status, string>> = {
  wounded: 'Back from his wound',
  sick: 'Back from the sick list',
  missing: 'Came back, having been missing',
  captured: 'Exchanged',
};

function Mentions({ force, mentions }: { force: Force; mentions: Mention[] }): ReactNode {
  if (mentions.length === 0) return null;
  const places = new Map([...force.units, ...force.commands].map(({ id, name }) => [id, name]));
  return (
    <table className="muster-list" aria-label={force.name}>
      <tbody>
        {mentions
          .toSorted((a, b) => a.date.localeCompare(b.date))
          .map(({ man, text, date }) => (
            <tr key={man.id}>
              <th className="serif">{titled(man)}</th>
              <td>{places.get(man.unit ?? man.command ?? '')}</td>
              <td>{text}</td>
              <td className="figure">{dayText(date)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Expected({ force, to }: { force: Force; to: Day }): ReactNode {
  const mending = force.men.filter(isMending);
  const due = mending.flatMap((man) =>
    man.returns !== null && man.returns <= to ? [{ man, text: 'Due back', date: man.returns }] : [],
  );
  const undated = mending.filter(({ returns }) => returns === null).length;
  const later = mending.length - due.length - undated;
  const lost = force.men.filter(({ status }) => status === 'missing' || status === 'captured').length;
  return (
    <section className="muster-news">
      <h3>{force.name}</h3>
      <p>
        {due.length === 0 ? 'No one is due back by then.' : `${counted(due.length, 'man', 'men')} will be back.`}
        {later > 0 && ` ${later} will still be mending.`}
        {undated > 0 && ` ${undated} with no date will return in 2d6 days.`}
        {lost > 0 && ` ${lost} missing or captured will roll a d6 for each 30 days away.`}{' '}
        {undated + lost > 0 && <RuleLink rule="K3.1" />}
      </p>
      <Mentions force={force} mentions={due} />
    </section>
  );
}

function Arrived({ force, before, due }: { force: Force; before: Force | undefined; due: number }): ReactNode {
  const statuses = new Map(before?.men.map(({ id, status }) => [id, status]));
  const mentions = force.men.flatMap((man) => {
    const was = statuses.get(man.id) ?? man.status;
    const text = man.status === 'deserted' ? 'Found to have deserted' : CAME_FROM[was];
    return was !== man.status && text ? [{ man, text, date: man.since }] : [];
  });
  const back = mentions.filter(({ man }) => man.status === 'present').length;
  const recruits = force.men.length - statuses.size;
  return (
    <section className="muster-news">
      <h3>{force.name}</h3>
      <p>
        {back === 0 ? 'No one' : counted(back, 'man', 'men')} came back.
        {recruits > 0 && ` It took ${counted(recruits, 'recruit')}.`}
        {due > 0 && ` It has ${counted(due, 'recruit')} due.`}
      </p>
      <Mentions force={force} mentions={mentions} />
    </section>
  );
}

/** The next battle of a linked campaign, or else the usual wait. */
function stopsOf({ linked }: OpenBook, campaign: Campaign): { value: string; label: string; to: Day }[] {
  const stage = linked && entryOf(linked.stages, campaign.linked?.at ?? '');
  const days = campaign.settings.daysBetween;
  if (stage) return stage.date > campaign.date ? [{ value: 'battle', label: `To ${stage.title}`, to: stage.date }] : [];
  return days > 0 ? [{ value: 'usual', label: `By ${counted(days, 'day')}`, to: daysAfter(campaign.date, days) }] : [];
}

interface CalendarProps {
  book: OpenBook;
  change: Changer;
  /** Those due to the force whose roll is open. */
  recruits: number;
  onRecruit: () => void;
  onClose: () => void;
}

export function CalendarDialog({ book, change, recruits, onRecruit, onClose }: CalendarProps): ReactNode {
  const { campaign } = book;
  const stops = campaign ? stopsOf(book, campaign) : [];
  const [picked, setPicked] = useState<Day | null>(stops[0]?.to ?? campaign?.date ?? null);
  const [choice, setChoice] = useState(stops[0]?.value ?? 'any');
  const [moved, setMoved] = useState<{ from: OpenBook; done: boolean }>();
  if (!campaign) return null;

  if (moved?.done) {
    const days = daysBetween(moved.from.campaign?.date ?? campaign.date, campaign.date);
    const onward = [
      { label: 'Close', shortcut: 'Esc', onPress: onClose },
      ...(recruits > 0 ? [{ label: `Take ${counted(recruits, 'recruit')}`, primary: true, onPress: onRecruit }] : []),
    ];
    return (
      <Dialog key="moved" title={`It is ${dayText(campaign.date)}`} widthRem={46} buttons={onward} onClose={onClose}>
        <p>
          {spanText(days)} {days === 1 ? 'has' : 'have'} passed. <RuleLink rule="K3.1" />
        </p>
        {book.forces.map((force, n) => (
          <Arrived
            key={force.id}
            force={force}
            before={moved.from.forces[n]}
            due={campaign.sides[SIDES[n] ?? 'a'].recruitsDue}
          />
        ))}
      </Dialog>
    );
  }

  const inHand = engagementInHand(book);
  const barred = inHand
    ? `The calendar waits until the return for ${inHand.title} is accepted.`
    : picked === null
      ? `Choose a date, no earlier than ${dayText(campaign.date)}.`
      : null;
  async function move(): Promise<void> {
    if (picked === null || moved) return;
    setMoved({ from: book, done: false });
    const changed = await change({ type: 'calendar.move', book: book.id, to: picked });
    setMoved(changed ? { from: book, done: true } : undefined);
  }
  return (
    <Dialog
      title="Move the calendar on"
      widthRem={46}
      onClose={onClose}
      buttons={[
        { label: 'Cancel', shortcut: 'Esc', onPress: onClose },
        { label: 'Move on', primary: true, barred, onPress: () => void move() },
      ]}
    >
      <Options
        legend={`It is ${dayText(campaign.date)}`}
        value={choice}
        options={[
          ...stops.map(({ value, label, to }) => ({ value, label, detail: dayText(to) })),
          { value: 'any', label: 'To another date' },
        ]}
        onChange={(value) => {
          setChoice(value);
          setPicked(stops.find((stop) => stop.value === value)?.to ?? picked);
        }}
      />
      {choice === 'any' && (
        <label className="row">
          Move on to
          <DayBox label="Move on to" value={picked} earliest={campaign.date} onChange={setPicked} />
        </label>
      )}
      {barred && <p className="fault">{barred}</p>}
      {picked !== null && book.forces.map((force) => <Expected key={force.id} force={force} to={picked} />)}
    </Dialog>
  );
}
