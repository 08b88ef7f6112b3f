// What a printed map shows to both players, and what it keeps for each side's own page.
import type { Layout, TableMap, UnitLine } from '@shared/protocol/report-requests';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { Chronicler, MusterLine } from '../systems/chronicler';
import type { Face } from '../systems/face';
import { objectiveOverlays } from '../systems/objectives';
import type { Overlay, Scene, Stand } from '../table/scene';
import { armyOf, arrivalText } from './armies';
import { facingText } from './bearings';
import { cornersText, pointText } from './terrain-list';
import { atRest } from './turns';

interface Sheets {
  shared: Scene;
  sides: Record<Side, Omit<TableMap['sides'][number], 'map'> & { scene: Scene }>;
}

type Keyed = MusterLine & { key: string };

/** A unit's plate is its key. Companies keep their letters, and their regiment's plate. */
function keyed(stand: Stand, lines: readonly Keyed[]): Stand {
  if (stand.label?.style === 'letter') return atRest(stand);
  const line = lines.find(({ id }) => id === stand.id);
  return { ...atRest(stand), label: line && { name: line.key } };
}

export function sheetsOf({ scenario, opening, seen }: Layout, face: Face, chronicler: Chronicler): Sheets {
  const standing = face.sceneOf(scenario, opening).stands;
  const forces = bySide((side) => {
    const { name, zones } = scenario.sides[side];
    const lines = chronicler.musterOf(scenario, side).map((line, n): Keyed => {
      const label = standing.find(({ id }) => id === line.id)?.label;
      return { ...line, key: label?.style === 'letter' ? label.name : `${side.toUpperCase()}${n + 1}` };
    });
    const present = (id: string): boolean => !lines.some((line) => line.id === id && line.arrives);
    const stands = standing
      .filter((stand) => stand.side === side && present(stand.id))
      .map((stand) => keyed(stand, lines));
    const inSight = new Set(face.sceneOf(scenario, seen[side]).stands.map(({ id }) => id));
    const hides = stands.some(({ id }) => !inSight.has(id) && lines.some((line) => line.id === id));
    const outlines = zones.map((outline): Overlay => ({ kind: 'zone', outline, side, label: `${name}: set-up zone` }));
    // Where a side chooses its own ground, even the places that the scenario suggests are its own affair.
    const shown = zones.length > 0 ? [] : stands.filter(({ id }) => inSight.has(id));
    return { lines, stands, shown, hides, zones: outlines, openZones: hides ? [] : outlines };
  });

  const sceneOf = (own: Side | null): Scene => ({
    stands: SIDES.flatMap((side) => forces[side][side === own ? 'stands' : 'shown']),
    fallen: [],
    overlays: [
      ...SIDES.flatMap((side) => forces[side][side === own ? 'zones' : 'openZones']),
      ...objectiveOverlays(scenario, null),
    ],
  });

  const sides = bySide((side) => {
    const { lines, stands, shown, hides } = forces[side];
    const { zones } = scenario.sides[side];
    const unitOf = ({ id, key, command, name, leaders, troops, toRoll, strength, arrives, entry }: Keyed): UnitLine => {
      const pose = stands.find((stand) => stand.id === id)?.pose;
      const place = arrives
        ? arrivalText(arrives) + (entry && 'turn' in arrives ? `, at ${pointText(entry)}` : '')
        : pose
          ? `${pointText(pose.at)}, facing ${facingText(pose.facing)}`
          : '';
      return { key, command, name, leaders, troops: toRoll ? `${troops}; roll ${toRoll}` : troops, strength, place };
    };
    const secret = hides
      ? 'Sets up in secret, as its own page shows.'
      : zones.length > 0
        ? 'Sets up in its zone. Its force is on its own page.'
        : '';
    return {
      ...armyOf(scenario, side),
      scene: sceneOf(side),
      units: lines.map(unitOf),
      shown: lines.filter((line) => shown.some(({ id }) => id === line.id)).map(unitOf),
      zones: zones.map(cornersText),
      secret: hides && shown.length > 0 ? 'These are all that the enemy can see.' : secret,
    };
  });
  return { shared: sceneOf(null), sides };
}
