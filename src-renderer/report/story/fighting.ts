// The episodes that mattered, in sentences.
import type { Point } from '@shared/geometry/point';
import { nth, sum } from '@shared/lists';
import type { Actor, Arms } from '../../systems/chronicler';
import { weightOf, type Episode } from './episodes';
import { distinct, its, menText, nameOf, namesOf, sentence, which } from './grammar';
import { outcomeClause, outcomeOf } from './outcomes';
import type { Telling } from './telling';

const MOST_TOLD = 5;
/** An episode of this weight is told however many others there are. */
const MOMENTOUS = 20;
const POINT_BLANK = 3;

const FIRING: Record<Arms, string[]> = {
  musketry: ['fired on', 'sent a volley into', 'let fly at'],
  fire: ['fired on', 'opened up on', 'took on'],
  arrows: ['shot at', 'loosed at'],
  missiles: ['pelted', 'let fly at'],
  shellfire: ['opened on', 'pounded', 'found the range of'],
  canister: ['fired canister into'],
};

/** " in the woods", unless the reader knows that it is there. */
function whereabouts({ id }: Actor, at: Point, { places, found }: Telling): string {
  const where = places.where(at);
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
  const upshot = outcome.own
    ? `, ${which(target)} ${outcome.own}`
    : parts
      ? ''
      : voice.pick('miss', ', to little effect', ', but did no great harm', ' without much result');
  const hidden = shots.find(({ ambush }) => ambush);
  if (hidden && shots.every(({ ambush }) => ambush)) {
    const lair = whereabouts(hidden.who, hidden.from, telling);
    const sprang = voice.pick(
      'ambush',
      `${by}, unseen until now${lair}, ${verb()} ${name}`,
      `from hiding${lair}, ${by} ${verb()} ${name}`,
    );
    return [sprang + upshot, parts];
  }
  const close = shots.every(({ range }) => range <= POINT_BLANK) ? ' at point-blank range' : '';
  const where = close ? '' : whereabouts(target, first.to, telling);
  const plain = (): string => `${by} ${verb()} ${name}${where}${close}${upshot}`;
  if (!outcome.own || !telling.joined) return [plain(), parts];
  const noun =
    arms === 'shellfire' || arms === 'musketry'
      ? voice.pick(`${arms} noun`, 'fire', arms === 'musketry' ? arms : 'gunfire')
      : arms;
  const ways = [
    // "…fired on the platoon in the woods, which fell back" would have the woods retreat.
    () => (where ? `${where.trim()}, ${by} ${verb()} ${name}${upshot}` : plain()),
    () => `under ${noun} from ${by}${close}, ${name} ${outcome.own}`,
    () => `${name}, caught${where} by the ${noun} of ${by}${close}, ${outcome.own}`,
    () => `${name} drew the ${noun} of ${by}${close}, and ${outcome.own}`,
  ];
  const text = voice.pick('fire sentence', ...ways)();
  return [text, parts];
}

function bothFared({ target, attacks, results }: Episode, telling: Telling): string[] {
  const clauses = [target, nth(attacks, 0).who]
    .map((who) => outcomeClause(who, outcomeOf(who, results, telling)))
    .filter(Boolean);
  return clauses.join('').length < 90 ? [clauses.join('; ')] : clauses;
}

function exchangeText(episode: Episode, telling: Telling): string[] {
  const { target, attacks } = episode;
  const first = nth(attacks, 0);
  const where = first.kind === 'fired' ? whereabouts(target, first.to, telling) : '';
  const [one, other] = [nameOf(first.who), nameOf(target)];
  const isVolley = attacks.every((attack) => attack.kind === 'fired' && attack.arms === 'musketry');
  const opening = telling.voice.pick(
    'exchange',
    `${one} traded ${isVolley ? 'volleys' : 'shots'} with ${other}${where}`,
    `${one} shot it out with ${other}${where}`,
    `${other}${where} answered ${one} shot for shot`,
  );
  return episode.results.length > 0 ? [opening, ...bothFared(episode, telling)] : [`${opening}, to little effect`];
}

function meleeText(episode: Episode, telling: Telling): string[] {
  const { target, attacks, results } = episode;
  const { voice } = telling;
  const first = nth(attacks, 0);
  const [one, other] = [nameOf(first.who), nameOf(target)];
  const blow = attacks.find((attack) => attack.kind === 'melee');
  const where = blow ? whereabouts(target, blow.at, telling) : '';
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
  const opening =
    first.kind === 'charged'
      ? `${one} ${voice.pick('charge', 'charged', 'went in against', 'fell upon', 'rushed')} ${other}${where}`
      : voice.pick(
          'melee',
          `${one} fought hand to hand with ${other}${where}`,
          `${one} and ${other} were locked together${where}`,
        );
  if (results.length === 0)
    return [opening + voice.pick('held', ', and neither would give way', ', with nothing decided')];
  const alone = results.every(({ who }) => who.id === target.id) && !where && first.kind === 'charged';
  if (!alone) return [opening, ...bothFared(episode, telling)];
  const { own, parts } = outcomeOf(target, results, telling);
  return [own ? `${opening}, ${which(target)} ${own}` : opening, parts.join(', and ')];
}

const TEXTS: Record<Episode['kind'], (episode: Episode, telling: Telling) => string[]> = {
  fire: fireText,
  exchange: exchangeText,
  melee: meleeText,
  aftermath: ({ target, results }, telling) => [outcomeClause(target, outcomeOf(target, results, telling))],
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

/** One string of sentences for each episode that is told. */
export function fightingOf(episodes: readonly Episode[], telling: Telling): string[] {
  const ranked = episodes.toSorted((a, b) => weightOf(b) - weightOf(a));
  const opener = telling.joined ? undefined : episodes.find(({ attacks }) => attacks.length > 0);
  const isTold = (episode: Episode): boolean => {
    const [rank, weight] = [ranked.indexOf(episode), weightOf(episode)];
    return episode === opener || rank === 0 || weight >= MOMENTOUS || (rank < MOST_TOLD && weight >= 1);
  };
  const told = episodes.filter(isTold).map((episode) => {
    const texts = TEXTS[episode.kind](episode, telling).filter(Boolean);
    if (episode === opener) {
      texts[0] = `the fighting began when ${texts[0] ?? ''}`.replace(/when (from hiding[^,]*,)/, 'when, $1');
      telling.joined = true;
    }
    return texts.map(sentence).join(' ');
  });
  const rest = restText(
    episodes.filter((episode) => !isTold(episode)),
    telling,
  );
  return rest ? [...told, sentence(rest)] : told;
}
