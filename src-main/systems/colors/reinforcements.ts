// T4.4: regiments that come onto the table during the battle.
import { drawForArrival } from '@main/engine/arrivals';
import { pickFrom } from '@main/engine/dice';
import { shiftOntoTable } from '@shared/geometry/edges';
import type { Pose } from '@shared/geometry/point';
import type { Side } from '@shared/protocol/side';
import { footprintOf } from '@shared/systems/colors/shapes';
import type { Company, Regiment } from '@shared/systems/colors/units';
import { boardOf } from './board';
import { remove } from './losses';
import { inRegimentalOrder } from './muster';
import { atPose, nearestRoom } from './placing';
import { takePosts } from './staff';
import type { Context, State } from './state';

const waitingIn = ({ companies }: State, { id }: Regiment): Company[] =>
  companies.filter(({ regiment, status }) => regiment === id && status === 'to-arrive');

function arrive(context: Context, state: State, regiment: Regiment, pose: Pose | null): void {
  const { scenario } = context;
  const companies = waitingIn(state, regiment);
  const formation = scenario.forces[regiment.side].find(({ id }) => id === regiment.id)?.formation ?? 'line';
  const wanted = pose ? inRegimentalOrder(companies, formation, pose) : companies;
  const [dx, dy] = shiftOntoTable(
    scenario.table,
    wanted.flatMap((company) => footprintOf(company)),
  );
  wanted.forEach((company, n) => {
    const shifted = atPose(
      { ...company, indoors: null, post: null },
      { ...company, at: [company.at[0] + dx, company.at[1] + dy] },
    );
    const placed = nearestRoom(boardOf(scenario, state), shifted);
    if (placed) Object.assign(companies[n] ?? {}, placed, { status: 'on-table' });
  });
  const arrived = companies.filter(({ status }) => status === 'on-table');
  if (waitingIn(state, regiment).length === 0) regiment.arrives = null;
  if (arrived.length === 0) return;
  const officers = state.officers.filter((officer) => officer.regiment === regiment.id);
  takePosts(
    boardOf(scenario, state),
    officers.filter(({ status }) => status === 'present'),
  );
  context.emit({ type: 'arrived', regiment, companies: arrived, officers });
}

export function bringOn(context: Context, state: State, side: Side): void {
  for (const regiment of state.regiments) {
    const { arrives } = regiment;
    if (regiment.side !== side || !arrives || waitingIn(state, regiment).length === 0) continue;
    if ('turn' in arrives) {
      if (arrives.turn <= state.turn) arrive(context, state, regiment, null);
      continue;
    }
    const drawn = drawForArrival(context, side, arrives.card, state.plainDrawn);
    if (drawn === 'fight-on-the-road')
      remove(context, state, pickFrom(context.dice, waitingIn(state, regiment)), 'lost-on-the-road');
    else if (drawn) arrive(context, state, regiment, drawn);
  }
}
