import { memo, type ReactNode } from 'react';
import { Tipped } from '../../ui/Tipped';
import type { Placing } from '../chapter';
import { select, startPlacing, useEditor } from '../draft';
import { AREAS, BARRIERS, BUILDINGS, SCENERY, SCENERY_KINDS, WAYS } from './kinds';
import { Swatch } from './Swatch';
import { sceneryTool, terrainTool, whyNoMore } from './tools';

interface ToolProps {
  name: string;
  /** Without one, only the picture shows, and the name is its tooltip. */
  effect?: string;
  inches: number;
  placing: Placing;
  barred: string | null;
}

function Tool({ name, effect, inches, placing, barred }: ToolProps): ReactNode {
  const pressed = useEditor((state) => state.placing?.id === placing.id);
  return (
    <Tipped
      tip={barred ?? (effect ? null : name)}
      gap={4}
      aria-label={effect ? `${name}: ${effect}` : name}
      aria-pressed={pressed}
      aria-disabled={barred !== null}
      // The keys stay with the table.
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ currentTarget }) => {
        if (barred) return;
        select(null);
        startPlacing(pressed ? null : placing);
        if (!pressed) currentTarget.blur();
      }}
    >
      <Swatch {...{ name, inches }} />
      {effect && (
        <span>
          <b>{name}</b> <small>{effect}</small>
        </span>
      )}
    </Tipped>
  );
}

export const Palette = memo(function Palette(): ReactNode {
  const barred = useEditor(({ draft }) => whyNoMore(draft.table.terrain.length));
  const sceneryBarred = useEditor(({ draft }) => whyNoMore(draft.table.scenery.length));
  return (
    <>
      <div className="ground-palette" role="group" aria-label="Terrain">
        {[...AREAS, ...BARRIERS, ...WAYS].map((terrain) => (
          <Tool
            key={terrain.name}
            {...{ name: terrain.name, effect: terrain.effect, barred }}
            inches={BARRIERS.includes(terrain) ? 3 : 5.6}
            placing={terrainTool(terrain)}
          />
        ))}
      </div>
      <div className="between">
        <b>Buildings</b>
        <small>Each holds a garrison, and blocks sight</small>
      </div>
      <div className="ground-palette pictures" role="group" aria-label="Buildings">
        {BUILDINGS.map((terrain) => (
          <Tool key={terrain.name} name={terrain.name} inches={6.6} placing={terrainTool(terrain)} barred={barred} />
        ))}
      </div>
      <div className="between">
        <b>Scenery</b>
        <small>For the eye alone</small>
      </div>
      <div className="ground-palette pictures" role="group" aria-label="Scenery">
        {SCENERY_KINDS.map((kind) => (
          <Tool key={kind} name={SCENERY[kind].name} inches={4.4} placing={sceneryTool(kind)} barred={sceneryBarred} />
        ))}
      </div>
    </>
  );
});
