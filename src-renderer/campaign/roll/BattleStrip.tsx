// A campaign's battles in order, with the one that comes next.
import { Dices, Flag, Swords } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { engagementInHand, type Engagement } from '@shared/campaign/campaign';
import { daysAfter, shortDayText, type Day } from '@shared/campaign/days';
import type { Table } from '@shared/scenario/terrain';
import { counted } from '@shared/wording';
import { Thumbnail } from '../../table/Thumbnail';
import { spanText } from '../between/span';
import { RESULT_NAMES } from '../return/words';
import { daysToWait, nextStep, openEngagement, stageOf, verdictOf, type CampaignForm } from './next-step';
import type { Roll } from './roll';

interface TileProps {
  when: string;
  title: string;
  /** With no table, an emblem stands in for it. */
  table?: Table;
  emblem: ReactNode;
  result: string;
  detail?: string;
  next: boolean;
  onPress: () => void;
}

function Tile({ when, title, table, emblem, result, detail, next, onPress }: TileProps): ReactNode {
  return (
    <li data-next={next}>
      <span className="when">{when}</span>
      <button type="button" title={title} onClick={onPress}>
        <span className="picture">{table ? <Thumbnail table={table} /> : emblem}</span>
        <span className="serif">{title}</span>
        <span className="between">
          <b>{result}</b> <small>{detail}</small>
        </span>
      </button>
    </li>
  );
}

function outcomeOf({ book, force }: Roll, { status, returns }: Engagement): Pick<TileProps, 'result' | 'detail'> {
  if (status !== 'accepted') return { result: status === 'fighting' ? 'On the table' : 'Its return is waiting' };
  const own = returns.find((each) => each.force === force.id);
  if (!own) return { result: 'Not engaged' };
  const result = RESULT_NAMES[own.result];
  if (book.establishment.countsMen) return { result, detail: `${counted(own.lost, 'man', 'men')} lost` };
  const broken = own.units.filter(({ fled, surrendered }) => fled || surrendered).length;
  return { result, detail: broken > 0 ? `${counted(broken, 'unit')} broke` : undefined };
}

export function BattleStrip({ roll, open }: { roll: Roll; open: (form: CampaignForm) => void }): ReactNode {
  const { book, force } = roll;
  const { engagements, tables, campaign } = book;
  const strip = useRef<HTMLOListElement>(null);
  useEffect(() => {
    strip.current?.scrollTo(strip.current.scrollWidth, 0);
  }, [engagements.length]);
  const [stage, verdict, step] = [stageOf(book), verdictOf(book), nextStep(book, open)];
  const dated = (day: Day): string => `${shortDayText(day)} ${day.slice(0, 4)}`;
  const wait = daysToWait(book);
  const story = verdict ?? stage;
  const next = {
    when: dated(daysAfter(force.date, wait)),
    title: story?.title ?? 'Yours to choose',
    table: tables[campaign?.linked?.at ?? ''],
    emblem: verdict ? <Flag /> : <Swords />,
    result: verdict ? 'The verdict' : 'Next battle',
    detail: wait > 0 ? `in ${spanText(wait)}` : undefined,
    onPress: story ? () => open('story') : step.onPress,
  };
  return (
    <ol ref={strip} className="battle-strip" aria-label="Battles">
      {engagements.map((engagement) => (
        <Tile
          key={engagement.id}
          when={dated(engagement.date)}
          title={engagement.title}
          table={tables[engagement.id]}
          emblem={<Dices />}
          {...outcomeOf(roll, engagement)}
          next={engagement.status !== 'accepted'}
          onPress={engagement.status === 'accepted' ? () => openEngagement(book, engagement) : step.onPress}
        />
      ))}
      {!engagementInHand(book) && <Tile next {...next} />}
      {story && (
        <li className="story">
          <p className="serif">{story.story}</p>
        </li>
      )}
    </ol>
  );
}
