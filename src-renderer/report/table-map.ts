// Words a scenario's map and paints it, for the main process to set out and save.
import { centreOf } from '@shared/geometry/polygon';
import type { Picture } from '@shared/protocol/report-requests';
import type { Source } from '@shared/protocol/requests';
import { SIDES } from '@shared/protocol/side';
import { counted } from '@shared/wording';
import { ask } from '../main-process';
import { inLivery } from '../systems/livery';
import { faceOf } from '../systems/registry';
import { boxAround } from '../table/camera';
import { footprintOf } from '../table/figures/stand';
import type { Scene } from '../table/scene';
import { stillOf } from '../table/still';
import { creditOf, victoryTerms } from './armies';
import { sheetsOf } from './map-sheets';
import { packed, widthFor, type OnProgress } from './pictures';
import { pointText, terrainList } from './terrain-list';

/** Inches between grid lines: the finest that leaves no more than so many squares a side. */
const GRIDS = [1, 2, 3, 6, 12, 24, 48];
const MOST_SQUARES = 16;
const PIXELS = 2200;

export async function saveMap(source: Source, onProgress: OnProgress): Promise<string | null> {
  const layout = await ask({ type: 'map.gather', source });
  const { scenario } = layout;
  const { table } = scenario;
  const { width, height } = table;
  const face = faceOf(scenario.system);
  const chronicler = await face.chronicler();
  const sheets = sheetsOf(layout, face, chronicler);
  const grid = GRIDS.find((inches) => Math.max(width, height) / inches <= MOST_SQUARES) ?? 120;

  let painted = 0;
  // All are painted at one size, and so share their terrain. A side's own is printed smaller, and needs larger plates.
  const paint = async (scene: Scene, pixelRatio: number): Promise<Picture> => {
    const still = await stillOf({
      table,
      scene: inLivery(scenario, scene),
      grid,
      pixelRatio,
      pixels: widthFor(boxAround(table), PIXELS),
    });
    onProgress(++painted, 1 + SIDES.length);
    return packed(still, 'image/jpeg');
  };
  onProgress(0, 1 + SIDES.length);
  const map = await paint(sheets.shared, 2.2);
  const sides = await Promise.all(
    SIDES.map((side) => sheets.sides[side]).map(async ({ scene, ...side }) => ({
      ...side,
      map: await paint(scene, 3.6),
    })),
  );
  const places = scenario.objectives.flatMap((objective) =>
    'at' in objective
      ? [
          `${objective.name} is at ${pointText(objective.at)}${'radius' in objective ? `, with a radius of ${objective.radius}″` : ''}.`,
        ]
      : [],
  );
  const switches = Object.entries(scenario.switches).flatMap(([name, on]) => (on && face.switches[name]?.detail) || []);
  return ask({
    type: 'map.print',
    map: {
      title: scenario.title,
      subtitle: [scenario.date, `${face.name} rules`, counted(scenario.turns, 'turn')].filter(Boolean).join(' · '),
      summary: scenario.summary,
      table: { width, height, grid },
      map,
      terrain: terrainList(
        table,
        sheets.shared.stands.map((stand) => centreOf(footprintOf(stand))),
      ),
      terms: [...victoryTerms(scenario), ...(places.length > 0 ? [places.join(' ')] : []), ...switches],
      measuring: `A position is in inches from the west edge, and then from the north edge. A unit’s is that of ${chronicler.measuredTo}. Degrees run clockwise from north.`,
      sides,
      credit: creditOf(chronicler),
    },
  });
}
