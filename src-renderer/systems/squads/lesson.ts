// The Squads lesson, for the scenario `the-salt-lick`.
import { distance } from '@shared/geometry/point';
import { least, sum } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Action } from '@shared/systems/squads/actions';
import type { SquadsEvent } from '@shared/systems/squads/events';
import { HITS_ON, isWild, MOVE } from '@shared/systems/squads/tables';
import { isOnField, type Squad } from '@shared/systems/squads/units';
import type { SquadOptions } from '@shared/systems/squads/view';
import { counted, percent } from '@shared/wording';
import * as guide from '../../guide/lesson';
import * as steps from '../../guide/steps';
import { PUPIL } from '../../guide/terms';
import { doing } from '../../play/desk';
import { squadOf } from './names';
import type { Gifts } from './tools/reserve';
import type { SquadsTypes } from './tools/tool';

type Subject = SquadsTypes & { event: SquadsEvent; draft: Gifts };
type Moment = guide.Moment<Subject>;
type Advice = guide.Advice<Subject>;
type Counsel = (moment: Moment, squad: Squad, can: SquadOptions) => Advice | false | undefined;

const on = guide.watching<Subject>();

/** Less than a whole move, so that a drag that is a little off still gets there. */
const STRIDE = 8.5;
const GOOD_ODDS = 0.55;

/** Each squad's cover on the way, by its number. */
const COVER = [
  [15, 6],
  [14.5, 13],
  [15, 20],
] as const;

const fire: Counsel = (moment, squad, { fire: barred, targets: [shot] }) => {
  const target = squadOf(moment.view, shot?.target);
  if (barred || !shot || !target) return false;
  const reacting = moment.view.pending[0]?.kind === 'react';
  const dice = counted(shot.count, 'die', 'dice');
  return {
    ...(reacting
      ? {
          title: 'Reactions',
          why: 'After the enemy’s card you may answer. An order costs 1 reaction point (RP), and arrives 80% of the time.',
          rule: 'S3.1',
        }
      : {
          title: 'Firing',
          why: `Muskets reach 20″. This squad rolls ${dice}${shot.inCover ? ', one fewer for his cover' : ''}. The panel on the right gives the odds.`,
          rule: 'S4.1',
        }),
    gesture: doing<Action>({ type: 'fire', squad: squad.id, target: target.id }),
    first: steps.selecting(moment, squad),
    steps: { idle: steps.click(target, 'to fire'), fire: steps.click(target, 'to fire') },
  };
};

const charge: Counsel = (moment, squad, { charge: barred, charges: [best] }) => {
  const target = squadOf(moment.view, best?.target);
  if (barred || !best || !target || best.wins < GOOD_ODDS) return false;
  return {
    title: 'Charging',
    why: `${target.name} is within a move, and warriors are the better men hand to hand: ${percent(best.wins)} to win.`,
    rule: 'S6.1',
    gesture: doing<Action>({ type: 'charge', squad: squad.id, target: target.id }),
    first: steps.selecting(moment, squad),
    steps: steps.charging(target),
  };
};

const move: Counsel = ({ setup }, squad, { move: barred, reach }) => {
  const prize = steps.prizeOf(setup);
  const cover = COVER[squad.number - 1];
  const covering = cover !== undefined && squad.at[0] < cover[0] - 3;
  if (barred || reach < MOVE.card || distance(squad.at, prize.at) < 4) return false;
  const by = steps.towards(squad.at, covering ? cover : prize.at, STRIDE);
  return {
    title: 'Moving',
    why: covering
      ? 'A squad moves up to 10″, before or after it fires. Make for cover, which takes a die from each volley at you.'
      : steps.howToTake(setup),
    rule: covering ? 'S2.1' : 'T4.2',
    gesture: { type: 'drag', squad: squad.id, waypoints: [steps.shifted(squad.at, by)] },
    worthwhile: ({ action, move: made }) => action?.type === 'move' && (made?.track.cost ?? 0) > 2,
    steps: steps.dragging(squad, by),
  };
};

/** A squad that can charge fires first, since a charge ends its action. */
const fireAndCharge: Counsel = (moment, squad, can) =>
  charge(moment, squad, can) && (fire(moment, squad, can) || charge(moment, squad, can));

const ending = (title: string, control: string, why: string, rule: string): Advice => ({
  title,
  why,
  rule,
  gesture: doing<Action>({ type: 'end' }),
  steps: steps.confirming(control, 'end'),
});

/** The draft is the shares that he has set. */
function reserve({ view, options, log, draft: gifts = options.suggested }: Moment): Advice[] {
  const said = {
    title: 'The reserve',
    why: 'Your 7 or 8 lets you restore lost Morale Level (ML) from a reserve of 40. It is never refilled.',
    rule: 'S2.2',
  };
  const giving = (shares: Gifts, idle: guide.Step): Advice => ({
    ...said,
    gesture: doing<Action>({ type: 'hand-out', gifts: shares }),
    steps: { idle },
  });
  if (gifts.length > 0) return [giving(gifts, steps.press(`Hand out ${sum(gifts.map(({ ml }) => ml))} ML`))];
  const shaken = view.squads.filter((squad) => squad.side === PUPIL && isOnField(squad) && squad.ml < squad.startingMl);
  const worst = least(shaken, ({ ml }) => ml);
  const taught = log.some(({ event }) => event.type === 'heartened' && event.squad.side === PUPIL);
  const keep = ending(said.title, 'Keep the reserve', 'No squad is in great need, so save it for later.', said.rule);
  if (taught || !worst) return [keep];
  const more = { say: `Press + beside ${worst.name}.`, mark: { control: `More for ${worst.name}` } };
  return [giving([{ squad: worst.id, ml: 1 }], more), keep];
}

function advise(moment: Moment): Advice[] {
  const { view, options } = moment;
  const squads = steps.selectedFirst(moment, view.squads.filter(isOnField));
  const each = (...counsels: Counsel[]): Advice[] =>
    squads.flatMap((squad) => {
      const can = entryOf(options.squads, squad.id);
      return counsels.flatMap((counsel) => (can && counsel(moment, squad, can)) || []);
    });
  const decision = view.pending[0]?.kind;
  if (decision === 'reserve') return reserve(moment);
  if (decision === 'react') {
    const answered = Object.keys(view.bound?.reactions ?? {}).length > 0;
    const pass = ending('Reactions', 'Pass', 'Keep some RP in hand: only a 7 or 8 brings more.', 'S3.1');
    return [...(answered ? [] : each(fire)), pass];
  }
  const end = ending('The card', 'End card', 'That is all for this card. The enemy may now react.', 'S2.1');
  return [...each(fireAndCharge, move, fire), end];
}

export const lesson: guide.Lesson<Subject> = {
  opening: {
    text: 'You lead three Shawnee parties, on the left. Take the salt lick from the militia in four turns. ML is a squad’s Morale Level, which fire wears down. RP are reaction points, for answering the enemy. Follow this card, or try your own ideas.',
    mark: { at: [27, 13] },
  },
  topics: [
    {
      name: 'The cards',
      rule: 'S2.1',
      met: on('card', ({ command, card, named }) => {
        const who = isWild(card)
          ? 'any one squad'
          : `the ${named.length > 1 ? 'squads that glow' : 'squad that glows'}`;
        const text = `Each turn you draw one of eight cards, and only the squads it names may act. You drew the ${card}, for ${who}. A card does not come again until it is shuffled back.`;
        return command.side === PUPIL && { text, mark: { part: '.decks .deck' } };
      }),
    },
    { name: 'Moving', rule: 'S2.1', met: on('moved', ({ squad }) => squad.side === PUPIL) },
    {
      name: 'Firing',
      rule: 'S4.2',
      met: on('fired', ({ squad, shot: { faces }, dice, hits }) => ({
        thrown: {
          lead: `In the first volley ${squad.name} rolled`,
          faces,
          dice,
          telling: dice.filter((die) => die <= HITS_ON),
        },
        text: `. Each 1, 2 or 3 hits, so that was ${counted(hits, 'hit')}. One hit costs the target ML. Two also put a man at risk and force a morale test; four kill.`,
        mark: { stand: squad.id },
      })),
    },
    {
      name: 'Reactions',
      rule: 'S3.1',
      met: on('reaction', ({ squad }) => squad.side === PUPIL),
    },
    {
      name: 'Morale',
      rule: 'S5.1',
      met: on('tested', ({ squad, test, d100, passed }) => ({
        thrown: { lead: `In the first morale test ${squad.name} rolled`, faces: 100, dice: [d100] },
        text: `. It needed ${test.chance} or less on the d100, so it ${passed ? 'held' : 'failed'}. The chance is 50 plus its ML, less for losses. Failing costs 10 ML and 10″ of ground.`,
        mark: { stand: squad.id },
      })),
    },
    { name: 'The reserve', rule: 'S2.2', met: on('heartened', ({ squad }) => squad.side === PUPIL) },
    {
      name: 'Melee',
      rule: 'S6.2',
      met: on('melee', ({ squad, target, loser }) => ({
        text: `The men paired off, and each scored a d10 times his Combat Value (CV): 5 for a warrior, 3 for militia. ${loser ? `${(loser === 'attacker' ? squad : target).name} lost more pairs, so it fell back 10″.` : 'It was a tie, so the charger fell back 5″.'}`,
        mark: { stand: squad.id },
      })),
    },
  ],
  advise,
  moral:
    'That is Squads: play the card you draw, end each move in cover, keep a reaction point in hand, and charge when the odds are yours.',
};
