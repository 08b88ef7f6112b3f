// Words a finished battle's report and paints its maps, for the main process to set out and save.
import { clamp, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { BattleReport, Chronicle, Picture } from '@shared/protocol/report-requests';
import { SIDES, type Side } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import { capitalised, counted } from '@shared/wording';
import { rankOf } from '../lab/words';
import { ask } from '../main-process';
import { figuresText, luckOf } from '../replay/luck';
import type { Happening } from '../systems/chronicler';
import { generalsEntries, MANNERS } from '../systems/general';
import { inLivery } from '../systems/livery';
import { headlineOf, namesOf, reasonOf } from '../systems/objectives';
import { faceOf } from '../systems/registry';
import { boxAround } from '../table/camera';
import { stillOf } from '../table/still';
import { armyOf, arrivalText, creditOf, victoryTerms } from './armies';
import { drawTurn } from './arrows';
import { packed, regionRound, widthFor, type OnProgress } from './pictures';
import { actorsIn, colouring } from './story/cast';
import { isNamed } from './story/grammar';
import { storyOf } from './story/story';
import { turnsOf, type Turn } from './turns';

export type Format = 'html' | 'pdf';

/** `seen` is the width in CSS pixels at which a map of some shape will be read, which sets the size of its plates. */
const FORMATS = {
  html: { type: 'image/webp', seen: (): number => 900 },
  pdf: { type: 'image/jpeg', seen: (aspect: number): number => clamp(430 * aspect, 640, 860) },
} as const;
const PIXELS = 1500;
/** A battle with more maps than this has them coarser, to keep its file to a few megabytes. */
const SHARP_MAPS = 12;

function pointsOf(happening: Happening): readonly Point[] {
  if (happening.kind === 'fired') return [happening.from, happening.to];
  if ('path' in happening) return happening.path;
  return 'at' in happening && happening.at ? [happening.at] : [];
}

async function mapOf(
  setup: Setup,
  { turn, scene, happenings, stood }: Turn,
  format: Format,
  maps: number,
): Promise<Picture> {
  const { table } = setup;
  const { type, seen } = FORMATS[format];
  const action = happenings.flatMap(pointsOf);
  const region = turn === 0 ? boxAround(table) : regionRound(action.length > 0 ? action : [...stood.values()], table);
  const aspect = (region.right - region.left) / (region.bottom - region.top);
  const pixels = widthFor(region, PIXELS * (turn === 0 ? 1.2 : Math.min(1, Math.sqrt(SHARP_MAPS / maps))));
  const still = await stillOf({
    table,
    scene: inLivery(setup, scene),
    region,
    pixels,
    pixelRatio: pixels / (turn === 0 ? FORMATS.html.seen() : seen(aspect)),
    scaleBar: true,
    annotate: (pen) => drawTurn(pen, happenings, stood, (side) => liveryOf(setup, side)),
  });
  return packed(still, type);
}

type SideReport = BattleReport['sides'][number];

function fallenOf(happenings: readonly Happening[]): SideReport['fallen'] {
  const named = happenings.flatMap((happening) => {
    const { name, person, part } = happening.who;
    if (happening.kind === 'lost') return person && happening.fate === 'destroyed' ? [{ unit: '', name }] : [];
    const unit = part && part.name !== name ? `${part.name}, ${name}` : name;
    return happening.kind === 'hurt'
      ? happening.fallen.filter(isNamed).map((man) => ({ unit: man.staff ? '' : unit, name: man.name }))
      : [];
  });
  return [...Map.groupBy(named, ({ unit }) => unit)]
    .map(([unit, men]) => ({ unit, names: men.map(({ name }) => name) }))
    .sort((a, b) => a.unit.localeCompare(b.unit, 'en'));
}

function generalOf({ log, players }: Chronicle, side: Side): SideReport['general'] {
  const player = players[side];
  const temperament = generalsEntries(log, 'temperament').find(({ event }) => event.side === side)?.event.temperament;
  const plans = generalsEntries(log, 'plan')
    .filter(({ event }) => event.side === side)
    .filter(({ event }, n, all) => event.text !== all[n - 1]?.event.text)
    .map(({ turn, event }) => ({ when: turn === 0 ? 'Setting up' : `Turn ${turn}`, text: `${event.text}.` }));
  if (player === 'human' || (!temperament && plans.length === 0)) return null;
  const proved = temperament ? `, who proved ${temperament}. ${MANNERS[temperament]}` : '.';
  return { character: `The computer played this side as its ${rankOf(player)}${proved}`, plans };
}

function tallyOf(setup: Setup, { view }: Turn): string {
  const { standing } = faceOf(setup.system).losses;
  return SIDES.map(
    (side) => `${setup.sides[side].name}: ${counted(view.score[side], 'point')}, ${standing(view.losses[side])}.`,
  ).join(' ');
}

async function reportOf(chronicle: Chronicle, format: Format, onProgress: OnProgress): Promise<BattleReport> {
  const { scenario, log, players, seed, verdict } = chronicle;
  const face = faceOf(scenario.system);
  const chronicler = await face.chronicler();
  const all = turnsOf(chronicle, face, chronicler);
  const maps: Picture[] = [];
  for (const turn of all) {
    onProgress(maps.length, all.length);
    maps.push(await mapOf(scenario, turn, format, all.length));
  }
  onProgress(maps.length, all.length);

  const [turns, { view }] = [all.slice(1), nth(all, -1)];
  const happenings = turns.flatMap((turn) => turn.happenings);
  const coloured = colouring(actorsIn(happenings), (side) => liveryOf(scenario, side));
  const luck = luckOf(scenario, log, view);
  const sideOf = (side: Side): SideReport => ({
    ...armyOf(scenario, side),
    player: players[side] === 'human' ? '' : `The computer’s ${rankOf(players[side])}`,
    score: verdict.score[side],
    standing: capitalised(face.losses.standing(view.losses[side])),
    units: chronicler.musterOf(scenario, side).map(({ command, name, leaders, troops, strength, arrives }) => ({
      ...{ key: '', command, name, leaders, troops, strength },
      place: arrives ? arrivalText(arrives) : '',
    })),
    returns: face
      .returnOf(view, side)
      .map(({ name, began, remaining, state }) => ({ name, began, lost: began - remaining, state })),
    fallen: fallenOf(happenings.filter(({ who }) => who.side === side)),
    general: generalOf(chronicle, side),
    luck: {
      verdict: luck.sides[side].verdict,
      detail: luck.sides[side].detail,
      kinds: luck.sides[side].kinds.map((kind) => ({
        name: kind.name,
        figures: figuresText(kind),
        z: kind.few ? null : kind.z,
      })),
    },
  });
  const length = view.turn === 0 ? 'ended before it began' : `fought over ${counted(view.turn, 'turn')}`;
  return {
    title: scenario.title,
    subtitle: [scenario.date, `${face.name} rules, ${length}`].filter(Boolean).join(' · '),
    verdict: headlineOf(verdict, namesOf(scenario)),
    reason: reasonOf(verdict, namesOf(scenario)),
    summary: scenario.summary,
    terms: victoryTerms(scenario),
    columns: [...face.losses.columns],
    deployment: nth(maps, 0),
    turns: storyOf(scenario, turns).map(({ headline, paragraphs }, n) => ({
      turn: nth(turns, n).turn,
      headline,
      map: nth(maps, n + 1),
      story: paragraphs.map(coloured),
      tally: tallyOf(scenario, nth(turns, n)),
    })),
    sides: SIDES.map(sideOf),
    luck: luck.summary,
    credit: `${creditOf(chronicler)} Dice seed ${seed}.`,
  };
}

/** Resolves to the file's path, or to null if the player cancels. */
export async function saveReport(battle: number, format: Format, onProgress: OnProgress): Promise<string | null> {
  const chronicle = await ask({ type: 'report.gather', battle });
  return ask({ type: 'report.save', format, report: await reportOf(chronicle, format, onProgress) });
}
