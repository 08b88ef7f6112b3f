// The Colors lesson, for the scenario `harpers-lane`.
import { distance, type Point } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Edit } from '@shared/systems/colors/actions';
import type { ColorsEvent } from '@shared/systems/colors/events';
import type { Order, Sheet } from '@shared/systems/colors/orders';
import { isOnField, type Company } from '@shared/systems/colors/units';
import type { ColorsPreview } from '@shared/systems/colors/view';
import { counted } from '@shared/wording';
import * as guide from '../../guide/lesson';
import * as steps from '../../guide/steps';
import { PUPIL } from '../../guide/terms';
import { companyOf, fullNameOf } from './names';
import { piecesOf, type Piece } from './tools/pieces';
import { drafting, type Colors } from './tools/tool';

/** The sheet that is being written, and what of it is on show. */
export interface Draft {
  sheet: Sheet;
  preview: ColorsPreview | null;
  /** The palette of orders is hidden by another tab, or by the log. */
  hiddenBy: 'tab' | 'log' | null;
}

type Subject = Colors & { event: ColorsEvent; draft: Draft };
type Moment = guide.Moment<Subject>;
type Advice = guide.Advice<Subject>;

/** A row of the sheet that has no orders yet, and the enemy nearest to it. */
interface Case {
  moment: Moment;
  draft: Draft;
  piece: Piece;
  enemy: Company;
}
type Counsel = (each: Case) => Advice | false | undefined;

const on = guide.watching<Subject>();

/** Where the detached company stands before it wheels: level with the end of the enemy's line. */
const FLANK: Point = [62, 6];
const TURNS_MARCH = 40;
/** C5.2: muskets tell within 20″. */
const TELLING = 22;

const editing = ({ sheet }: Draft, edit: Edit): Advice['gesture'] => ({ type: 'edit', sheet, edit });

const writing = ({ draft, piece }: Case, order: Order, onward = false): Advice['gesture'] =>
  editing(draft, { type: 'write', to: piece.id, impulse: 1, order, onward });

/** The palette writes in the chosen row. */
function readying({ moment, draft, piece }: Omit<Case, 'enemy'>): guide.Step | false {
  if (draft.hiddenBy === 'log') return steps.press('Sheet');
  const part = piece.kind === 'company' ? `.line[aria-label="${piece.name}"] .who` : '.line.battalion .who';
  if (moment.selected[0] !== piece.id) return { say: `Click the row of ${piece.name} on the sheet.`, mark: { part } };
  return draft.hiddenBy === 'tab' && steps.press('Orders');
}

const forward: Counsel = (each) =>
  each.piece.kind === 'battalion' &&
  each.moment.view.turn === 1 &&
  distance(each.piece.at, each.enemy.at) > TELLING && {
    title: 'The order sheet',
    why: 'The sheet has a cell for each of the turn’s five impulses. One order fills the row, and a line marches 8″ in each.',
    rule: 'C3.1',
    gesture: writing(each, { type: 'forward' }, true),
    first: readying(each),
    steps: { idle: steps.press('Forward') },
  };

function marching({ draft, piece }: Case, goal: Point, said: Pick<Advice, 'title' | 'why' | 'rule'>): Advice | false {
  const by = steps.towards(piece.at, goal, TURNS_MARCH);
  const stand = piece.companies[0]?.id ?? piece.id;
  return (
    distance(piece.at, goal) > 5 && {
      ...said,
      gesture: editing(draft, { type: 'drag', to: piece.id, waypoints: [steps.shifted(piece.at, by)] }),
      worthwhile: ({ action, sheet }) => action !== null && entryOf(sheet?.rows, piece.id) !== undefined,
      steps: steps.dragging({ id: stand, name: piece.name }, by),
    }
  );
}

const outflank: Counsel = (each) => {
  const why = 'A drag writes the orders for you. This company is detached: send it past the end of the enemy’s wall.';
  const due = each.piece.kind === 'company' && each.piece.facing % 360 < 20 && each.moment.view.turn < 3;
  return due && marching(each, FLANK, { title: 'The flank', why, rule: 'C5.3' });
};

const wheel: Counsel = (each) =>
  each.piece.kind === 'company' &&
  entryOf(each.moment.options.companies, each.piece.id)?.volleys.length === 0 && {
    title: 'Wheeling',
    why: 'A company fires only to its front. Wheeled to the right it will rake his line, and fire from a flank is doubled.',
    rule: 'C5.3',
    gesture: writing(each, { type: 'wheel', hand: 'right' }),
    worthwhile: ({ action, forecast }) =>
      action !== null && !!forecast?.volleys.some(({ firer }) => firer === each.piece.id),
    first: readying(each),
    steps: { idle: steps.press('Wheel') },
  };

const charge: Counsel = (each) => {
  const { moment, piece, enemy } = each;
  return (
    moment.view.turn >= 3 && {
      title: 'Charging',
      why: 'He has been shaken by your fire. A charge goes 12″ an impulse and takes one last volley, but few stand to receive it.',
      rule: 'C6.2',
      gesture: writing(each, { type: 'charge', target: enemy.id }),
      worthwhile: ({ action, forecast }) =>
        action !== null &&
        !!forecast?.charges.some(
          ({ company, arrives }) => arrives !== null && piece.companies.some(({ id }) => id === company),
        ),
      first: readying(each),
      steps: steps.charging({ id: enemy.id, name: `the enemy’s ${enemy.name}` }),
    }
  );
};

const seize: Counsel = (each) => {
  const { at } = steps.prizeOf(each.moment.setup);
  const why = `Time is short. ${steps.howToTake(each.moment.setup)}`;
  const due = each.moment.view.turn >= 3 && !steps.holdsPrize(each.moment);
  const advice = due && marching(each, at, { title: 'Marching', why, rule: 'T4.2' });
  return advice && { ...advice, first: each.piece.kind === 'battalion' && readying(each) };
};

/** A sheet with a fault cannot be sealed. */
function mending(moment: Moment, draft: Draft, pieces: Piece[]): Advice[] {
  const [fault] = draft.preview?.faults ?? [];
  if (!fault) return [];
  const { message: why, rule, code } = fault.refusal;
  const said = { title: 'A fault on the sheet', why, rule };
  const mend = (edit: Edit) => ({
    gesture: editing(draft, edit),
    worthwhile: ({ sheet }: ColorsPreview) => sheet !== null && JSON.stringify(sheet) !== JSON.stringify(draft.sheet),
  });
  const written = pieces.filter(({ id }) => entryOf(draft.sheet.rows, id));
  const suspects = written.toSorted((a, b) => Number(b.id === fault.to) - Number(a.id === fault.to));
  const byHand = { say: 'Change what the foot of the sheet objects to.', mark: { part: '.seal ul' } };
  return [
    ...(code === 'gap'
      ? [{ ...said, ...mend({ type: 'close-gaps' }), steps: { idle: steps.press('Close gaps') } }]
      : []),
    ...suspects.map((piece) => ({
      ...said,
      ...mend({ type: 'clear', to: piece.id }),
      first: readying({ moment, draft, piece }),
      steps: { idle: steps.press('Strike out') },
    })),
    { ...said, gesture: drafting(draft.sheet), worthwhile: () => true, steps: { idle: byHand } },
  ];
}

function adjusting({ view, options, setup }: Moment, { sheet }: Draft): Advice[] {
  const near = view.prompts.find(({ side, kind }) => side === PUPIL && kind === 'in-range');
  const halt = (near?.companies ?? []).filter(
    (id) => !companyOf(view, id)?.independent && entryOf(options.companies, id)?.halt === null,
  );
  const halting: Advice = {
    title: 'Prompts',
    why: 'The turn stops when you have a real choice. Muskets tell within 20″: stand here and let them work.',
    rule: 'C3.3',
    gesture: drafting({ ...sheet, halt }),
    steps: { idle: steps.press('Halt') },
  };
  const carryOn: Advice = {
    title: 'Prompts',
    why: `The rest of your orders stand. Play goes on from impulse ${view.impulse}.`,
    rule: 'C2.2',
    gesture: drafting(sheet),
    steps: { idle: steps.press('Carry on') },
  };
  const due = view.turn < setup.turns - 1 && halt.some((id) => !sheet.halt?.includes(id));
  return due ? [halting, carryOn] : [carryOn];
}

function advise(moment: Moment): Advice[] {
  const { view, draft } = moment;
  if (!draft) return [];
  const pieces = piecesOf(view, PUPIL, draft.sheet);
  const mendings = mending(moment, draft, pieces);
  if (mendings.length > 0) return mendings;
  if (view.pending[0]?.kind === 'adjust') return adjusting(moment, draft);
  const enemies = view.companies.filter((company) => company.side !== PUPIL && isOnField(company));
  const cases = pieces.flatMap((piece): Case[] => {
    const enemy = least(enemies, ({ at }) => distance(at, piece.at));
    const commanded = piece.kind === 'battalion' || piece.companies[0]?.independent;
    return enemy && commanded && !entryOf(draft.sheet.rows, piece.id) ? [{ moment, draft, piece, enemy }] : [];
  });
  const seal: Advice = {
    title: 'Sealing',
    why: 'Both sides write in secret, and then move at once. A company with no orders stands, and all fire by themselves.',
    rule: 'C2.2',
    gesture: drafting(draft.sheet),
    steps: { idle: steps.press('Seal orders') },
  };
  const counsels = [forward, outflank, wheel, charge, seize];
  return [...cases.flatMap((each) => counsels.flatMap((counsel) => counsel(each) || [])), seal];
}

const sealed = on('sealed', ({ side }) => side === PUPIL);

const moved = (by: Order['type']): guide.Topic<Subject>['met'] =>
  on('movement', ({ moves }, { view }) =>
    moves.some((move) => move.by === by && companyOf(view, move.company)?.side === PUPIL),
  );

const FORECAST: guide.Note = {
  text: 'The pale ghosts on the table are the forecast: where each company would end the turn if the enemy stood still, with the impulses numbered on the way. Nothing moves until you seal the sheet.',
  mark: { part: '.line.battalion' },
};

export const lesson: guide.Lesson<Subject> = {
  opening: {
    text: 'You command three Union companies, on the left, by written orders. Confederates line the wall of Harper’s lane: take the lane in four turns. Follow this card, or try your own ideas.',
    mark: { at: [66, 38] },
  },
  topics: [
    {
      name: 'The forecast',
      rule: 'C3.1',
      met: (moment) =>
        sealed(moment) ??
        (Object.keys(moment.draft?.sheet.rows ?? {}).length > 0 ? { line: 0, note: FORECAST } : undefined),
    },
    { name: 'Sealing', rule: 'C2.2', met: sealed },
    {
      name: 'Impulses',
      rule: 'C2.1',
      met: on(
        'impulse',
        ({ impulse }) =>
          impulse > 1 && {
            text: 'A turn plays out in five impulses. In each, both sides move, then fire, then check morale. The top bar says which is next, and the report on the sheet sums up the losses.',
            mark: { part: '.topbar .card' },
          },
      ),
    },
    {
      name: 'Volleys',
      rule: 'C5.4',
      met: on('fire', ({ volleys }, { view }) => {
        const volley = volleys.find(({ firer, hits }) => hits > 0 && companyOf(view, firer)?.side === PUPIL);
        return (
          volley && {
            text: `${fullNameOf(view, volley.firer)} fired at ${Math.ceil(volley.range)}″: ${volley.men} men at ${volley.each}% each, or ${volley.percent}% after cover and the rest. Each full 100 is a hit, and dice settle the remainder. It made ${counted(volley.hits, 'hit')}. The Log button shows every volley.`,
            mark: { stand: volley.firer },
          }
        );
      }),
    },
    { name: 'Wheeling', rule: 'C3.1', met: moved('wheel') },
    {
      name: 'Morale',
      rule: 'C6.2',
      met: on('morale', ({ checks }, { view }) => {
        const check = least(checks, ({ chance }) => -chance);
        return (
          check && {
            thrown: {
              lead: `Losses, flank fire and charges force morale checks. ${fullNameOf(view, check.company)} would fail on ${check.chance} or less, and rolled`,
              faces: 100,
              dice: [check.d100],
            },
            text: '. Flank fire or a charge adds 30 to that chance. A company that fails retires, retreats or routs.',
            mark: { stand: check.company },
          }
        );
      }),
    },
    { name: 'Charging', rule: 'C10.1', met: moved('charge') },
  ],
  advise,
  moral:
    'That is Colors: write a turn ahead, hold him in front inside 20″, wheel a company onto his flank, and charge when he wavers.',
};
