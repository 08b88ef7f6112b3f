// The episodes that mattered, in sentences.
import type { Point } from '@shared/geometry/point';
import { least, nth, sum } from '@shared/lists';
import type { Actor, Arms, Happening } from '../../systems/chronicler';
import { weightOf, type Episode } from './episodes';
import { distinct, its, menText, nameOf, namesOf, sentence, which } from './grammar';
import { outcomeClause, outcomeOf } from './outcomes';
import { fallsBetween, type Beat, type Telling } from './telling';

const MOST_TOLD = 5;
/** An episode of this weight is told however many others there are. */
const MOMENTOUS = 20;
const POINT_BLANK = 3;
const OPENS_WITH_A_PLACE = /^(at|in|on|near|along|beside|under) /;

const FIRING: Record<Arms, string[]> = {
  musketry: ['fired on', 'sent a volley into', 'let fly at'],
  fire: ['fired on', 'opened up on', 'engaged'],
  arrows: ['shot at', 'loosed at'],
  missiles: ['pelted', 'let fly at'],
  shellfire: ['opened on', 'pounded', 'found the range of'],
  canister: ['fired canister into'],
};

/** " in the woods", unless the reader knows that it is there. */
function whereabouts({ id }: Actor, points: readonly Point[], { places, found }: Telling): string {
  // A regiment is where most of it is.
  const [where = ''] = least([...Map.groupBy(points, (at) => places.where(at))], ([, there]) => -there.length) ?? [];
  if (where === '' || found.get(id) === where) return '';
  found.set(id, where);
  return ` ${where}`;
}

function fireText({ target, attacks, results }: Episode, telling: Telling): string[] {
  const { voice } = telling;
  const shots = attacks.filter((attack) => attack.kind === 'fired');
  const first = nth(shots, 0);
  const firers = distinct(shots.map(({ who }) => who));
  const [by, name] = [namesOf(firers), nameOf(target)];
  const arms = shots.every((shot) => shot.arms === first.arms) ? first.arms : 'fire';
  const outcome = outcomeOf(target, results, telling);
  const parts = outcome.parts.join(', and ');
  const verb = (): string =>
    first.who.person
      ? voice.pick('aim', 'fired on', 'drew a bead on', 'took a shot at')
      : voice.pick(arms, ...FIRING[arms]);
  const upshot = (): string =>
    outcome.own
      ? `, ${which(target)} ${outcome.own}`
      : parts
        ? ''
        : voice.pick('miss', ', to little effect', ', but did no great harm', ' without much result');
  const hidden = shots.find(({ ambush }) => ambush);
  if (hidden && distinct(shots.filter(({ ambush }) => ambush).map(({ who }) => who)).length * 2 > firers.length) {
    const lair = whereabouts(hidden.who, [hidden.from], telling);
    const sprang = voice.pick(
      'ambush',
      () => `${by}, hidden${lair || ' until now'}, ${verb()} ${name}`,
      () => `${by} broke silence${lair} and ${verb()} ${name}`,
    );
    return [sprang() + upshot(), parts];
  }
  const close = shots.every(({ range }) => range <= POINT_BLANK) ? 'point-blank ' : '';
  const plain = (): string => `${by} ${verb()} ${name}${upshot()}`;
  if (!outcome.own || !telling.joined) return [plain(), parts];
  const where = whereabouts(
    target,
    shots.map(({ to }) => to),
    telling,
  );
  const fire = close + (arms === 'musketry' ? 'fire' : arms);
  const ways = where
    ? [
        `${where.trim()}, ${name} came under ${fire} from ${by}, and ${outcome.own}`,
        `${name}, caught${where} by the ${fire} of ${by}, ${outcome.own}`,
      ]
    : [
        null,
        `under ${fire} from ${by}, ${name} ${outcome.own}`,
        null,
        `${fire} from ${by} struck ${name}, ${which(target)} ${outcome.own}`,
      ];
  return [voice.pick(where ? 'fire at a place' : 'fire sentence', ...ways) ?? plain(), parts];
}

function exchangeText({ target, attacks, results }: Episode, telling: Telling): string[] {
  const isHurt = ({ id }: Actor): boolean => results.some(({ who }) => who.id === id);
  const firer = nth(attacks, 0).who;
  // The one that suffered comes first, so that the sentence can go on to say how.
  const [one, other] = isHurt(target) && !isHurt(firer) ? [target, firer] : [firer, target];
  const shots = attacks.filter((attack) => attack.kind === 'fired');
  const where = whereabouts(
    other,
    shots.filter((shot) => shot.target.id === other.id).map(({ to }) => to),
    telling,
  );
  const volleys = shots.every(({ arms }) => arms === 'musketry') ? 'volleys' : 'shots';
  const verb = telling.voice.pick('exchange', `traded ${volleys} with`, 'shot it out with', 'kept up a firefight with');
  const opening = `${nameOf(one)} ${verb} ${nameOf(other)}${where}`;
  if (results.length === 0) return [`${opening}, to little effect`];
  const { own, parts } = outcomeOf(one, results, telling);
  return [
    own ? `${opening}, and ${own}` : opening,
    parts.join(', and '),
    outcomeClause(other, outcomeOf(other, results, telling)),
  ];
}

function meleeText(episode: Episode, telling: Telling): string[] {
  const { target, attacks, results } = episode;
  const { voice } = telling;
  const first = nth(attacks, 0);
  const [one, other] = [nameOf(first.who), nameOf(target)];
  const blow = attacks.find((attack) => attack.kind === 'melee');
  const where = blow ? whereabouts(target, [blow.at], telling) : '';
  if (first.kind === 'charged' && first.result !== 'contact' && !blow) {
    const failed =
      first.result === 'balked'
        ? voice.pick(
            'balked',
            `${one} made for ${other}, but would not close`,
            `${one} started a charge on ${other}, but lost ${its(first.who)} nerve`,
          )
        : voice.pick(
            'short',
            `a charge by ${one} fell short of ${other}`,
            `${one} tried to reach ${other}, but had too far to go`,
          );
    const { own, parts } = outcomeOf(first.who, results, telling);
    return [
      own ? `${failed}, and ${first.result === 'balked' ? own : `${one} ${own}`}` : failed,
      parts.join(', and '),
      outcomeClause(target, outcomeOf(target, results, telling)),
    ];
  }
  const verb =
    first.kind === 'charged'
      ? voice.pick('charge', 'charged', 'went in against', 'fell upon', 'rushed')
      : voice.pick('melee', 'fought hand to hand with', 'stayed at grips with');
  const opening = `${where && telling.joined ? `${where.trim()}, ` : ''}${one} ${verb} ${other}`;
  if (results.length === 0)
    return [opening + voice.pick('held', ', and neither would give way', ', with nothing decided')];
  const defender = outcomeOf(target, results, telling);
  const attacker = outcomeOf(first.who, results, telling);
  if (!defender.own && defender.parts.length === 0)
    return [attacker.own ? `${opening}, but ${attacker.own}` : opening, attacker.parts.join(', and ')];
  return [
    defender.own ? `${opening}, ${which(target)} ${defender.own}` : opening,
    defender.parts.join(', and '),
    attacker.own &&
      `${voice.pick('cost', `in the struggle ${one}`, `${one}, for ${its(first.who)} part,`)} ${attacker.own}`,
    attacker.own ? attacker.parts.join(', and ') : outcomeClause(first.who, attacker),
  ];
}

/** Only a wound kills when no one is attacking. */
function aftermathText({ target, results }: Episode, telling: Telling): string[] {
  const clause = outcomeClause(target, outcomeOf(target, results, telling));
  return [results.every(({ kind }) => kind === 'hurt') ? `${clause} to earlier wounds` : clause];
}

const TEXTS: Record<Episode['kind'], (episode: Episode, telling: Telling) => string[]> = {
  fire: fireText,
  exchange: exchangeText,
  melee: meleeText,
  aftermath: aftermathText,
};

function restText(rest: readonly Episode[], { voice }: Telling): string {
  const results = rest.flatMap((episode) => episode.results);
  const men = sum(results.map((result) => (result.kind === 'hurt' ? result.men : 0)));
  const gave = distinct(results.filter(({ kind }) => kind === 'gave-way').map(({ who }) => who));
  const toll =
    men > 0 && (men === 1 ? 'one more man fell' : `${menText(men)} more fell`.replace(' men more', ' more men'));
  const both = [toll, gave.length > 0 && `${namesOf(gave)} lost ground`].filter(Boolean).join(', and ');
  return (
    both && `${voice.pick('rest', 'elsewhere', 'in the rest of the fighting', 'on other parts of the field')} ${both}`
  );
}

export function worthTelling(episodes: readonly Episode[], { joined }: Telling): Episode[] {
  const ranked = episodes.toSorted((a, b) => weightOf(b) - weightOf(a));
  const opener = joined ? undefined : episodes.find(({ attacks }) => attacks.length > 0);
  return episodes.filter((episode) => {
    const [rank, weight] = [ranked.indexOf(episode), weightOf(episode)];
    return episode === opener || rank === 0 || weight >= MOMENTOUS || (rank < MOST_TOLD && weight >= 1);
  });
}

/** A beat for each episode that is `told`, and a last for the `rest`. `others` are the turn's other beats. */
export function fightingOf(
  happenings: readonly Happening[],
  { told, rest }: Record<'told' | 'rest', readonly Episode[]>,
  others: readonly Beat[],
  telling: Telling,
): Beat[] {
  const first = happenings.find((happening) => 'target' in happening);
  const beats = told.map((episode, n): Beat => {
    const { kind, attacks, when } = episode;
    const last = told[n - 1];
    const [opening = '', ...more] = TEXTS[kind](episode, telling).filter(Boolean);
    const begins = !telling.joined && attacks.some((attack) => attack === first);
    const replies =
      last &&
      attacks[0]?.who.id === last.target.id &&
      !fallsBetween(others, last.when, when) &&
      !OPENS_WITH_A_PLACE.test(opening);
    const lead = begins
      ? 'the fighting began when '
      : replies
        ? telling.voice.pick('reply', 'in reply, ', 'in return, ')
        : '';
    telling.joined ||= attacks.length > 0;
    return { kind: 'fighting', when, text: [lead + opening, ...more].map(sentence).join(' ') };
  });
  const summary = restText(rest, telling);
  // It does not come between a fight and the ground that it won.
  const when = Math.max(...told.map((episode) => episode.when + 0.5), ...rest.map((episode) => episode.when));
  return summary ? [...beats, { kind: 'fighting', when, text: sentence(summary) }] : beats;
}
