// Frontier at a real table: its forms for the umpire screen.
import { nth, sum } from '@shared/lists';
import type { MeleeHand } from '@shared/systems/frontier/reckonings';
import type { MeleeLoss, Rulings } from '@shared/systems/frontier/rulings';
import { MORALE_RESULTS, PUSH_BACK } from '@shared/systems/frontier/tables';
import { abilityOf } from '@shared/systems/frontier/units';
import { counted } from '@shared/wording';
import { modifierSum } from '../../play/lines';
import {
  amount,
  choice,
  flag,
  form,
  meleeChances,
  modified,
  sentences,
  under,
  type FollowOn,
  type Form,
} from '../../umpire/form';
import { handSums } from './sums';
import { checkOf, fire, shot, usp, wornDown } from './umpire-fire';
import { evade, ips, look, move } from './umpire-moves';

const morale = form({
  id: 'morale',
  name: 'Morale check',
  key: 'M',
  rule: 'F6.2',
  fields: under('The unit', {
    usp,
    ips: amount('IPs it last rolled', 11, [0, 30]),
    leaderNear: flag('Commander within 6″', true),
    works: flag('In works or a building'),
  }),
  request: ({ usp, ...facts }) => ({ rule: 'frontier.morale', ability: abilityOf({ usp }), ...facts }),
  weigh: ({ working: { ability, modifiers }, odds: { result } }: Rulings['morale']['forecast']) => ({
    sums: [
      { label: 'It passes on a d10 at or under', rule: 'F6.2', value: `${ability}` },
      ...modifiers.map((by) => ({ ...modifierSum(by), label: `${by.label}, on both rolls`, under: true })),
    ],
    chances: [
      { label: 'Stands', chance: result[0] ?? 0 },
      { label: 'Loses 1–5 IPs', chance: sum(result.slice(1, 6)) },
      ...result.slice(6).map((chance, n) => ({ label: MORALE_RESULTS[n + 6]?.name ?? '', chance })),
    ],
  }),
  why: ({ working: { ability, modifiers }, passed }: Rulings['morale']['rolled'], dice) =>
    sentences(
      `It rolls ${modified(nth(dice, 0), modifiers)}, needing ${ability} or less.`,
      !passed && `On the table of results it rolls ${modified(nth(dice, 1), modifiers)}.`,
    ),
  tell({ passed, result, uspLost, inches }: Rulings['morale']['rolled'], { usp }) {
    const row = MORALE_RESULTS[result];
    if (!row) {
      const failure =
        result > 0 ? `fails, and loses ${counted(result, 'IP')} on its next card` : 'fails, but to no effect';
      return { rule: 'F6.2', text: `The unit ${passed ? 'passes, and stands' : failure}.` };
    }
    const { left, words } = wornDown(usp, uspLost);
    const facing = row.moves === 'd6' ? 'facing the enemy' : 'back turned';
    return {
      rule: 'F6.2',
      text: sentences(
        `${row.name}: the unit ${words}.`,
        left > 0 && inches > 0 && `Move it ${inches}″ away, ${facing}, ignoring terrain.`,
        left > 0 && `On its next card it may ${row.nextCard === 'nothing' ? 'do nothing' : 'only about-face'}.`,
        left > 0 && result === 10 && 'A gun is lost.',
      ),
    };
  },
});

const TROOPS = {
  platoon: 'Platoon',
  'war-party': 'War party',
  horse: 'Mounted troop',
  gun: 'Gun',
  individual: 'Individual',
};
const bravery = amount('Bravery now', 6, [0, 10]);
const flanking = flag('Began on the flank or rear');

interface Fighter {
  role: string;
  troops: keyof typeof TROOPS;
  usp: number;
}

const fighterOf = (troops: Fighter['troops'], usp: number, bravery: number): object => ({
  kind: troops === 'horse' || troops === 'gun' ? 'platoon' : troops,
  ability: troops === 'individual' ? bravery : abilityOf({ usp }),
});

/** F7.2, F7.4, F9.2. Only a unit that another has beaten loses a figure outright. */
function tollOf({ role, troops, usp }: Fighter, loss: MeleeLoss, works: boolean): { text: string; next: FollowOn[] } {
  if (loss.hits > 0) return { text: `The ${role} takes ${counted(loss.hits, 'hit')}.`, next: [] };
  if (loss.usp === 0) return { text: '', next: [] };
  const beaten = loss.figures > 0;
  if (beaten && troops === 'gun') return { text: `The ${role}’s gun is lost, with all its crew.`, next: [] };
  const { left, fallen, words } = wornDown(usp, loss.usp, loss.figures);
  const checks = left > 0 && fallen > 0;
  const pushed = beaten ? `, and is pushed back ${PUSH_BACK}″ if that does not move it` : '';
  return {
    text: sentences(`The ${role} ${words}.`, checks && `It must check its morale${pushed}.`),
    next: checks ? [checkOf(role, left, { works })] : [],
  };
}

const melee = form({
  id: 'melee',
  name: 'Melee',
  key: 'H',
  rule: 'F7.1',
  fields: {
    ...under('Attacker', {
      troops: choice('Troops', 'platoon', TROOPS),
      usp,
      bravery,
      flanking,
      charging: flag('Rode 4″ straight into contact'),
    }),
    ...under('Defender', {
      foeTroops: choice('Troops', 'war-party', TROOPS),
      ground: choice('Its ground', 'open', { open: 'Open', woods: 'Woods or rough', works: 'Works or building' }),
      foeUsp: usp,
      foeBravery: bravery,
      foeFlanking: flanking,
    }),
  },
  hides({ troops, foeTroops }) {
    const [alone, foeAlone] = [troops === 'individual', foeTroops === 'individual'];
    return {
      ...{ usp: alone, bravery: !alone, foeUsp: foeAlone, foeBravery: !foeAlone },
      ...{ flanking: alone || foeAlone, foeFlanking: alone || foeAlone, charging: troops !== 'horse' },
    };
  },
  request: (is) => ({
    rule: 'frontier.melee',
    ground: is.ground,
    attacker: { ...fighterOf(is.troops, is.usp, is.bravery), flanking: is.flanking, charging: is.charging },
    defender: { ...fighterOf(is.foeTroops, is.foeUsp, is.foeBravery), flanking: is.foeFlanking },
  }),
  weigh: ({ working, odds }: Rulings['melee']['forecast'], { troops, foeTroops }) => ({
    sums: [
      ...handSums(working.attacker, 'Attacker', troops === 'individual'),
      ...handSums(working.defender, 'Defender', foeTroops === 'individual'),
    ],
    chances: meleeChances(odds),
  }),
  why({ working, attacker, defender }: Rulings['melee']['rolled'], dice, { troops, foeTroops }) {
    const total = ({ ability, modifiers, multiplier }: MeleeHand, die: number): string =>
      modified(die, [{ value: ability }, ...modifiers]) + (multiplier > 1 ? `, times ${multiplier}` : '');
    const formed = troops !== 'individual' && foeTroops !== 'individual';
    return sentences(
      `Attacker: ${total(working.attacker, nth(dice, 0))}. Defender: ${total(working.defender, nth(dice, 1))}.`,
      attacker !== defender &&
        (formed
          ? 'The loser loses a figure, and twice the margin in USP.'
          : 'A unit loses the margin in USP, and an individual takes a hit for every 3 of it.'),
    );
  },
  tell({ attacker, defender, working: { losses } }: Rulings['melee']['rolled'], is) {
    const tolls = [
      tollOf({ role: 'attacker', troops: is.troops, usp: is.usp }, losses.attacker, false),
      tollOf({ role: 'defender', troops: is.foeTroops, usp: is.foeUsp }, losses.defender, is.ground === 'works'),
    ];
    const score = `${Math.max(attacker, defender)} to ${Math.min(attacker, defender)}`;
    const winner = attacker > defender ? 'attacker' : 'defender';
    return {
      rule: is.troops === 'individual' || is.foeTroops === 'individual' ? 'F7.4' : 'F7.2',
      text: sentences(
        attacker === defender ? `A tie at ${attacker}, and they stay engaged.` : `The ${winner} wins, ${score}.`,
        ...tolls.map(({ text }) => text),
      ),
      next: tolls.flatMap(({ next }) => next),
    };
  },
});

export const forms: readonly Form[] = [fire, morale, melee, shot, ips, move, evade, look];
