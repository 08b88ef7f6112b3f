// The coach's pointer: a ring on the table, an arrow for a drag, or a glow round a control. It takes no click.
import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import { bearing, distance, step, type Point } from '@shared/geometry/point';
import { cameraTime } from '../screens/battle/performer';
import { useStage } from '../screens/battle/stage';
import { useSteady } from '../table/hooks';
import type { TableControls } from '../table/scene';
import type { Mark } from './lesson';
import { shifted } from './steps';

/** In CSS pixels. `box` is the control, or else the table, which hides what is panned off it. */
interface Place {
  box: { left: number; top: number; width: number; height: number };
  ring?: { at: Point; radius: number; from?: Point };
}

const RING_PIXELS = 15;
const CLEARANCE_PIXELS = 7;

/** Where two have the one name, the button under the table is meant. */
function elementOf(mark: Mark): Element | null | undefined {
  if ('part' in mark) return document.querySelector(`.battle ${mark.part}`);
  if (!('control' in mark)) return document.querySelector('.battle .table-top-surface');
  const buttons = ['footer', 'aside', '.coach'].flatMap((part) => [
    ...document.querySelectorAll(`.battle > ${part} button`),
  ]);
  return buttons.find((button) => (button.ariaLabel ?? button.textContent).split(': ')[0] === mark.control);
}

/** In table inches. */
function spotOf(mark: Mark): { at: Point; radius: number; from?: Point } | undefined {
  if ('at' in mark) return { at: mark.at, radius: 0 };
  if (!('stand' in mark)) return undefined;
  const stand = useStage.getState().scene.stands.find(({ id }) => id === mark.stand);
  if (!stand) return undefined;
  const centre = step(stand.pose.at, stand.pose.facing, -stand.depth / 2);
  return mark.by
    ? { at: shifted(centre, mark.by), radius: 0, from: centre }
    : { at: centre, radius: Math.max(stand.frontage, stand.depth) / 2 };
}

function placeOf(mark: Mark, table: TableControls | null): Place | null {
  const element = elementOf(mark);
  if (!element || !table) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  const box = { left, top, width, height };
  if ('part' in mark || 'control' in mark) return { box };
  const spot = spotOf(mark);
  if (!spot) return null;
  const inBox = (point: Point): Point => shifted(table.toScreen(point), [-left, -top]);
  const scale = distance(inBox([0, 0]), inBox([1, 0]));
  const radius = Math.max(RING_PIXELS, spot.radius * scale + CLEARANCE_PIXELS);
  return { box, ring: { at: inBox(spot.at), radius, from: spot.from && inBox(spot.from) } };
}

function Arrow({ from, to }: { from: Point; to: Point }): ReactNode {
  const heading = bearing(from, to);
  const tip = step(to, heading, -Math.min(RING_PIXELS + 3, distance(from, to) / 2));
  const barbs = [step(tip, heading, -9, -7), tip, step(tip, heading, -9, 7)];
  return (
    <>
      <circle className="grip" cx={from[0]} cy={from[1]} r={5} />
      <path d={`M${from.join()}L${tip.join()}M${barbs.join('L')}`} />
    </>
  );
}

export function Pointer({ table, ...props }: { mark: Mark; table: RefObject<TableControls | null> }): ReactNode {
  const mark = useSteady(props.mark);
  const [shown, setShown] = useState<{ mark: Mark; place: Place | null }>();

  useEffect(() => {
    const spot = spotOf(mark);
    if (spot) table.current?.reveal([spot.at, spot.from ?? spot.at], cameraTime());
    if ('control' in mark) elementOf(mark)?.scrollIntoView({ block: 'nearest' });
    // Neither the camera nor the layout of the panels tells of its moves, so it looks at each frame.
    let [frame, last] = [0, ''];
    const follow = (): void => {
      const place = placeOf(mark, table.current);
      const now = JSON.stringify(place);
      if (now !== last) setShown({ mark, place });
      [frame, last] = [requestAnimationFrame(follow), now];
    };
    follow();
    return () => cancelAnimationFrame(frame);
  }, [mark, table]);

  if (shown?.mark !== mark || !shown.place) return null;
  const { box, ring } = shown.place;
  if (!ring) return <div className="coach-glow" style={box} aria-hidden />;
  return (
    <svg className="coach-marks" style={box} aria-hidden>
      {ring.from && <Arrow from={ring.from} to={ring.at} />}
      <circle className="ring" cx={ring.at[0]} cy={ring.at[1]} r={ring.radius} />
    </svg>
  );
}
