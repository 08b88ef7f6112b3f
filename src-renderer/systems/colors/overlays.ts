// What the sheet would do, chalked on the table.
import { distance, turnBetween, type Pose } from '@shared/geometry/point';
import type { Gap } from '@shared/geometry/polygon';
import { least, nth, sum } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import { chargeIn, isHalt, type Sheet } from '@shared/systems/colors/orders';
import { footprintOf, frontageOf, middleOf } from '@shared/systems/colors/shapes';
import { BANDS, TO_HIT } from '@shared/systems/colors/tables';
import { hasGun, isOnField, type Company } from '@shared/systems/colors/units';
import type { ColorsPreview, ColorsView, Forecast, Leg } from '@shared/systems/colors/view';
import { capitalised, inchesText, percent } from '@shared/wording';
import type { Overlay } from '../../table/scene';
import { companyOf, hindranceText } from './names';
import { hindranceOf } from './sheet/cells';
import { hitsText } from './sheet/words';
import { standOf } from './stands';
import { extentOf, type Piece } from './tools/pieces';

const STILL = 0.05;
const CROWDED = 2.5;

const hasMoved = (from: Pose, to: Pose): boolean =>
  distance(from.at, to.at) > STILL || Math.abs(turnBetween(from.facing, to.facing)) > 0.5;

const differs = (from: Company, to: Company): boolean =>
  hasMoved(from, to) || from.formation !== to.formation || from.mounted !== to.mounted;

const endOf = (forecast: Forecast, company: Company): Company =>
  entryOf(forecast.legs, company.id)?.at(-1)?.ghost ?? company;

/** The ghost is where it ends the turn. The chosen ones also show where each impulse on the way leaves them. */
function marchOf(
  view: ColorsView,
  company: Company,
  legs: Leg[],
  chosen: Piece | undefined,
  refused: boolean,
): Overlay[] {
  const end = legs.at(-1)?.ghost ?? company;
  if (!legs.some(({ ghost }) => differs(company, ghost))) return [];
  const place = chosen?.companies.findIndex(({ id }) => id === company.id) ?? -1;
  // A number that the next would cover is left out.
  const isClear = (n: number): boolean => {
    const [here, next] = [n, n + 1].map((each) => legs[each] && nth(footprintOf(legs[each].ghost), 1));
    return !here || !next || distance(here, next) < STILL || distance(here, next) > CROWDED;
  };
  const stations = legs.flatMap(({ ghost }, n): Overlay[] =>
    place >= 0 && differs(legs[n - 1]?.ghost ?? company, ghost)
      ? [
          {
            kind: 'station',
            outline: footprintOf(ghost),
            label: place === 0 && isClear(n) ? `${view.impulse + n}` : undefined,
          },
        ]
      : [],
  );
  const points = [company, ...legs.flatMap(({ poses }) => poses)].map(({ at }) => at);
  // A battalion's path is that of its two ends and its middle. A charge has its arrow.
  const count = chosen?.companies.length ?? 0;
  const alone = legs.some(({ cell, follows }) => !follows && !isHalt(cell)) || !legs.some(({ follows }) => follows);
  const traced =
    !legs.some(({ cell }) => chargeIn(cell)) && (alone || ([0, count >> 1, count - 1].includes(place) && place >= 0));
  return [
    ...stations,
    { kind: 'ghost', stand: standOf(view, end), refused },
    ...(traced ? [{ kind: 'path', points, refused } as const] : []),
  ];
}

/** One note for each reason, however many companies it stops. */
function stopsOf(view: ColorsView, { legs }: Forecast): Overlay[] {
  const stops = Object.values(legs).flatMap((own) => {
    const n = own.findIndex(hindranceOf);
    const leg = own[n];
    return leg?.stopped ? [{ ghost: leg.ghost, why: leg.stopped, impulse: view.impulse + n }] : [];
  });
  return [...Map.groupBy(stops, ({ why, ghost }) => hindranceText(why, ghost))].map(([why, each]): Overlay => {
    const { ghost, impulse } = least(each, (stop) => stop.impulse) ?? nth(each, 0);
    const others = each.length > 1 ? `, and ${each.length - 1} more` : '';
    const lines = [capitalised(`${ghost.name} ${why}`), `in impulse ${impulse}${others}`];
    return { kind: 'note', at: ghost.at, lines, tone: 'paper' };
  });
}

const isSame = (a: Gap, b: Gap): boolean => distance(a.from, b.from) < STILL && Math.abs(a.inches - b.inches) < STILL;

/** C1.4. A gap that the sheet closes is not drawn: the marches that close it need the room. */
function gapOverlay(gap: Gap, present: readonly Gap[]): Overlay {
  const when = present.some((now) => isSame(now, gap)) ? '' : ' at turn’s end';
  return { kind: 'measure', gap, label: `Gap ${inchesText(gap.inches)}${when}`, refused: true };
}

function chargesOf(view: ColorsView, { charges }: Forecast): Overlay[] {
  return charges.flatMap(({ company, target, arrives, carries }): Overlay[] => {
    const [charger, enemy] = [companyOf(view, company), companyOf(view, target)];
    if (!charger || !enemy) return [];
    const label = arrives === null ? 'Falls short' : `Carries ${percent(carries)}`;
    return [
      {
        kind: 'charge',
        from: charger.at,
        to: middleOf(enemy),
        side: charger.side,
        label: charges.length > 3 ? undefined : label,
      },
    ];
  });
}

function errandsOf(view: ColorsView, sheet: Sheet, forecast: Forecast): Overlay[] {
  const rides = view.officers.flatMap(({ id, at, status }): Overlay[] => {
    const errand = status === 'present' ? entryOf(sheet.staff, id) : undefined;
    const company = errand && 'company' in errand ? companyOf(view, errand.company) : undefined;
    const to = company ? middleOf(endOf(forecast, company)) : errand && 'at' in errand && errand.at;
    return to && distance(at, to) > 2 ? [{ kind: 'path', points: [at, to] }] : [];
  });
  const posts = Object.entries(sheet.posts).map(([id, at]): Overlay => ({
    kind: 'note',
    at,
    lines: [`${companyOf(view, id)?.name ?? ''}’s post`],
    tone: 'brass',
  }));
  return [...rides, ...posts];
}

/** C5.1: the 30° arc from where it ends the turn, and its volleys. */
export function fireOverlays(view: ColorsView, { forecast, sheet }: ColorsPreview, piece: Piece): Overlay[] {
  if (!forecast) return [];
  const named = view.companies.filter(
    (enemy) => isOnField(enemy) && piece.companies.some(({ id }) => entryOf(sheet?.fire, id)?.target === enemy.id),
  );
  const ends = piece.companies.map((company) => endOf(forecast, company));
  const [first] = ends;
  if (!first) return [];
  const columns = TO_HIT[hasGun(first) ? 'shot' : first.weapon].length;
  const bands = BANDS.slice(0, columns).map((inches) => ({ inches, label: `${inches}″` }));
  const { outline, ...pose } = ends.length > 1 ? extentOf(ends) : { ...first, outline: footprintOf(first) };
  const frontage = ends.length > 1 ? distance(nth(outline, 0), nth(outline, 1)) : frontageOf(first);
  const volleys = forecast.volleys.filter(({ firer }) => ends.some(({ id }) => id === firer));
  const shots = [...Map.groupBy(volleys, ({ target }) => target)].flatMap(([id, each]): Overlay[] => {
    const [target, { from, to }] = [companyOf(view, id), nth(each, each.length >> 1)];
    const label = hitsText(sum(each.map((volley) => volley.percent)));
    return target ? [{ kind: 'shot', from, to, target: footprintOf(target), label }] : [];
  });
  return [
    first.indoors
      ? { kind: 'all-round', outline, bands }
      : { kind: 'arc', pose: { at: pose.at, facing: pose.facing }, frontage, bands },
    ...named.map((enemy): Overlay => ({ kind: 'brackets', outline: footprintOf(enemy) })),
    ...shots,
  ];
}

/** `gaps` are those that the line has now. */
export function sheetOverlays(
  view: ColorsView,
  preview: ColorsPreview,
  chosen: Piece | undefined,
  gaps: Gap[],
): Overlay[] {
  const { forecast, sheet, faults, placed, refusal } = preview;
  if (!forecast)
    return placed.map((company) => ({ kind: 'ghost', stand: standOf(view, company), refused: refusal !== null }));
  const isFaulty = ({ id }: Company): boolean =>
    faults.some(({ to }) => to !== null && (to === id || entryOf(forecast.battalions, to)?.includes(id)));
  return [
    ...view.companies
      .filter(isOnField)
      .flatMap((company) =>
        marchOf(view, company, entryOf(forecast.legs, company.id) ?? [], chosen, isFaulty(company)),
      ),
    ...chargesOf(view, forecast),
    ...(sheet ? errandsOf(view, sheet, forecast) : []),
    ...stopsOf(view, forecast),
    ...forecast.gaps.map((gap) => gapOverlay(gap, gaps)),
  ];
}
