// Squads at a real table: its forms for the umpire screen.
import { nth } from '@shared/lists';
import type { Rulings } from '@shared/systems/squads/rulings';
import { DEFEAT, EFFECTS, FAILURE, FIT_ON, HITS_ON, REACTION, type Effect } from '@shared/systems/squads/tables';
import { counted } from '@shared/wording';
import {
  amount,
  chancesBy,
  choice,
  either,
  flag,
  form,
  houseRule,
  meleeChances,
  sentences,
  sifted,
  under,
  type FollowOn,
  type Form,
} from '../../umpire/form';
import { figuresText, listed, menText, TROOP_NAMES } from './names';
import { handSums, shotSums, testSums } from './sums';

const men = amount('Men', 5, [1, 5]);
const ml = amount('Morale level', 45, [1, 100]);
const figures = amount('Casualty figures', 0, [0, 5]);

interface Standing {
  ml: number;
  men: number;
  casualtyFigures: number;
}

type Loss = Omit<Effect, 'test'>;

/** S4.3: a squad holds no more casualty figures than it has men. */
function after(squad: Standing, { mlLost, killed, casualtyFigures }: Loss): Standing {
  const left = Math.max(0, squad.men - killed);
  return {
    ml: Math.max(0, squad.ml - mlLost),
    men: left,
    casualtyFigures: Math.min(left, squad.casualtyFigures + casualtyFigures),
  };
}

const isGone = (squad: Standing): boolean => squad.ml === 0 || squad.men === 0;

const lossWords = ({ mlLost, killed, casualtyFigures }: Loss): string[] => [
  ...(killed > 0 ? [`loses ${menText(killed)}`] : []),
  ...(casualtyFigures > 0 ? [`takes ${figuresText(casualtyFigures)}`] : []),
  ...(mlLost > 0 ? [`loses ${mlLost} ML`] : []),
];

const testOf = (whose: string, squad: Standing, afterMelee: boolean): FollowOn[] =>
  isGone(squad) ? [] : [{ label: `The ${whose}’s morale test`, form: 'morale', values: { ...squad, afterMelee } }];

const fire = form({
  id: 'fire',
  name: 'Fire',
  key: 'F',
  rule: 'S4.1',
  fields: {
    ...under('Firing', {
      rating: choice('Rating', 'good', { poor: 'Poor', average: 'Average', good: 'Good', excellent: 'Excellent' }),
      men,
      d6s: houseRule('d6s'),
    }),
    ...under('Target', { targetMen: men, ml, casualtyFigures: figures, cover: flag('In cover') }),
  },
  request: ({ rating, men, cover, d6s }) => ({ rule: 'squads.fire', rating, men, cover, d6s }),
  weigh: ({ working, odds }: Rulings['fire']['forecast']) => ({
    sums: shotSums(working),
    chances: chancesBy(odds.hits, (hits) => (hits === EFFECTS.length - 1 ? `${hits} or more` : counted(hits, 'hit'))),
  }),
  why: () => `Each die of ${HITS_ON} or less is a hit.`,
  piles: (_, thrown) =>
    sifted(
      thrown,
      (die) => die <= HITS_ON,
      (hits) => counted(hits, 'hit'),
      (misses) => counted(misses, 'miss', 'misses'),
    ),
  tell(effect: Rulings['fire']['rolled'], values) {
    if (effect.working.count === 0) return { rule: 'S4.1', text: 'The squad has no hit dice, and cannot fire.' };
    if (effect.hits === 0) return { rule: 'S4.2', text: 'No hits. The target is unharmed.' };
    const left = after({ ...values, men: values.targetMen }, effect);
    return {
      rule: 'S4.2',
      text: sentences(
        `${counted(effect.hits, 'hit')}: the target ${listed(lossWords(effect))}, which leaves it ${left.ml} ML.`,
        isGone(left) ? 'Take it off the table.' : effect.test && 'It must test its morale.',
      ),
      next: effect.test ? testOf('target', left, false) : [],
    };
  },
});

const morale = form({
  id: 'morale',
  name: 'Morale test',
  key: 'M',
  rule: 'S5.1',
  fields: under('The squad', {
    ml,
    men,
    casualtyFigures: figures,
    afterMelee: flag('Has just lost a melee'),
    fromFour: flag('House rule: Native squad, counted from four'),
  }),
  request: ({ ml, men, casualtyFigures, fromFour }) => ({ rule: 'squads.morale', ml, men, casualtyFigures, fromFour }),
  weigh: ({ working, odds }: Rulings['morale']['forecast']) => ({
    sums: testSums(working),
    chances: either(odds.passed, 'Passes', 'Fails'),
  }),
  why: ({ working }: Rulings['morale']['rolled'], dice) =>
    `It rolls ${nth(dice, 0)}, needing ${working.chance} or less.`,
  tell({ passed }: Rulings['morale']['rolled'], { ml, afterMelee }) {
    if (passed) return { rule: 'S5.1', text: 'The squad passes, and stays where it is.' };
    if (ml <= FAILURE.ml) return { rule: 'S5.2', text: 'The squad fails, and has no ML left. Take it off the table.' };
    const move = afterMelee ? 'It does not fall back again.' : `Move it back ${FAILURE.inches}″ from the firer.`;
    return {
      rule: afterMelee ? 'S6.3' : 'S5.2',
      text: `The squad fails, and loses ${FAILURE.ml} ML, which leaves it ${ml - FAILURE.ml}. ${move}`,
    };
  },
});

const melee = form({
  id: 'melee',
  name: 'Melee',
  key: 'H',
  rule: 'S6.2',
  fields: {
    ...under('Attacker', {
      troops: choice('Troops', 'british', TROOP_NAMES),
      men,
      ml,
      figures,
      cover: flag('Stands in cover'),
    }),
    ...under('Defender', {
      foeTroops: choice('Troops', 'colonials', TROOP_NAMES),
      foeMen: men,
      foeMl: ml,
      foeFigures: figures,
      foeCover: flag('Has cover'),
    }),
  },
  request: (is) => ({
    rule: 'squads.melee',
    attacker: { troops: is.troops, men: is.men, cover: is.cover },
    defender: { troops: is.foeTroops, men: is.foeMen, cover: is.foeCover },
  }),
  weigh: ({ working, odds }: Rulings['melee']['forecast']) => ({
    sums: [...handSums(working.attacker, 'Attacker'), ...handSums(working.defender, 'Defender')],
    chances: meleeChances(odds),
  }),
  why: () =>
    'Each man scores his die times his CV, the attacker’s first. The lower of a pair is a casualty figure, or is killed if more than doubled. The squad that loses more pairs is beaten.',
  piles: ({ working: { attacker, defender } }: Rulings['melee']['rolled'], thrown) =>
    attacker.values.map((value, pair) => {
      const values = thrown.map((men) => nth(men.values, pair));
      return {
        faces: 10,
        values,
        purpose: `${nth(values, 0) * value} to ${nth(values, 1) * nth(defender.values, pair)}`,
      };
    }),
  tell({ loser, ...lost }: Rulings['melee']['rolled'], is) {
    const before = {
      attacker: { ml: is.ml, men: is.men, casualtyFigures: is.figures },
      defender: { ml: is.foeMl, men: is.foeMen, casualtyFigures: is.foeFigures },
    };
    const lossOf = (role: keyof typeof before): Loss => ({ ...lost[role], mlLost: role === loser ? DEFEAT.ml : 0 });
    const toll = (role: keyof typeof before): string | false =>
      lossWords(lossOf(role)).length > 0 && `The ${role} ${listed(lossWords(lossOf(role)))}.`;
    const tolls = sentences(toll('attacker'), toll('defender'));
    if (!loser)
      return { rule: 'S6.3', text: sentences('A tie.', tolls, `Move the attacker back ${DEFEAT.inchesOnATie}″.`) };
    const left = after(before[loser], lossOf(loser));
    const deed = isGone(left)
      ? `Take the ${loser} off the table.`
      : `Move the ${loser} back ${DEFEAT.inches}″, and test its morale.`;
    return { rule: 'S6.3', text: `The ${loser} is beaten. ${tolls} ${deed}`, next: testOf(loser, left, true) };
  },
});

const casualties = form({
  id: 'casualties',
  name: 'Casualty figures',
  key: 'C',
  rule: 'S4.3',
  fields: under('The squad', { casualtyFigures: amount('Casualty figures', 1, [1, 5]) }),
  request: (values) => ({ rule: 'squads.casualties', ...values }),
  weigh: ({ odds }: Rulings['casualties']['forecast']) => ({
    sums: [{ label: 'Each man is fit on a d100 of', rule: 'S4.3', value: `${FIT_ON} or less` }],
    chances: chancesBy(odds.lost, (lost) => (lost === 0 ? 'All fit' : `${menText(lost)} lost`)),
  }),
  why: () => `A man is fit on ${FIT_ON} or less.`,
  piles: (_, thrown) =>
    sifted(
      thrown,
      (die) => die > FIT_ON,
      (lost) => `${lost} lost`,
      (fit) => `${fit} fit`,
    ),
  tell: ({ lost }: Rulings['casualties']['rolled']) => ({
    rule: 'S4.3',
    text: `Take away the casualty figures. ${lost === 0 ? 'Every man is fit.' : `The squad loses ${menText(lost)}, but no ML, and takes no test.`}`,
  }),
});

const reaction = form({
  id: 'reaction',
  name: 'Reaction order',
  key: 'O',
  rule: 'S3.1',
  fields: {},
  request: () => ({ rule: 'squads.reaction' }),
  weigh: ({ odds }: Rulings['reaction']['forecast']) => ({
    sums: [{ label: 'It arrives on a d100 of', rule: 'S3.1', value: `${REACTION.arrivesOn} or less` }],
    chances: either(odds.arrives, 'Arrives', 'Goes astray'),
  }),
  why: (_, dice) => `It rolls ${nth(dice, 0)}, needing ${REACTION.arrivesOn} or less.`,
  tell: ({ arrives }: Rulings['reaction']['rolled']) => ({
    rule: 'S3.1',
    text: `Spend 1 RP. ${arrives ? 'The order arrives: the squad may move 5″, or fire.' : 'The order goes astray, and the squad does nothing.'}`,
  }),
});

export const forms: readonly Form[] = [fire, morale, melee, casualties, reaction];
