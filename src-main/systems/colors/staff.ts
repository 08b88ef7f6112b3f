// C1.6: the field and staff.
import { levelOf } from '@shared/campaign/ranks';
import { between, clamp, distance, roundPose, step, type Pose } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import type { Orders } from '@shared/systems/colors/orders';
import { depthOf } from '@shared/systems/colors/shapes';
import { STAFF_RATES } from '@shared/systems/colors/tables';
import { isSkirmishing, type Company, type Officer } from '@shared/systems/colors/units';
import { frontOf, isAttached } from './battalions';
import { findCompany, type Board } from './board';

/** Each one's post, by seniority: the inches behind the line, and the share of its width to the right of its centre. */
const POSTS = [
  [8, 0],
  [6, 0.3],
  [6, -0.3],
  [4.5, 0.45],
  [4.5, -0.45],
] as const;

const staffOf = ({ officers }: Board, regiment: string): Officer[] =>
  officers
    .filter((officer) => officer.regiment === regiment && officer.status === 'present')
    .sort((a, b) => levelOf(b) - levelOf(a));

function postOf(board: Board, officer: Officer): Pose | null {
  const all = board.companies.filter(({ regiment, status }) => regiment === officer.regiment && status === 'on-table');
  const line = all.filter((company) => isAttached(company) && !isSkirmishing(company));
  if (all.length === 0) return null;
  const { at, facing, width } = frontOf(line.length > 0 ? line : all.slice(0, 1));
  const place = staffOf(board, officer.regiment).indexOf(officer);
  const [behind, share] = nth(POSTS, place % POSTS.length);
  const farther = 3 * Math.floor(place / POSTS.length);
  // Beside a column, there being no room behind its head.
  const aside =
    line[0]?.formation === 'companies' || line[0]?.formation === 'divisions' ? width / 2 + 2 + place * 1.5 : null;
  return { at: step(at, facing, -behind - farther, aside ?? share * Math.max(width, 8)), facing };
}

const touching = (company: Company, among: number): Pose => ({
  at: company.indoors ? company.at : step(company.at, company.facing, -depthOf(company), among),
  facing: company.facing,
});

function moveTo({ ground }: Board, officer: Officer, { at: [x, y], facing }: Pose): void {
  Object.assign(
    officer,
    roundPose({ at: [clamp(x, 0.5, ground.width - 0.5), clamp(y, 0.5, ground.height - 0.5)], facing }),
  );
}

export function takePosts(board: Board, officers: readonly Officer[]): void {
  for (const officer of officers) moveTo(board, officer, postOf(board, officer) ?? officer);
}

/** An officer who touches a company goes wherever it is driven. */
export function keepWith(board: Board, company: Company): void {
  board.officers
    .filter((officer) => officer.with === company.id)
    .forEach((officer, n) => moveTo(board, officer, touching(company, -n)));
}

/** Returns those who moved. */
export function moveStaff(board: Board, orders: Partial<Record<Side, Orders>>): Officer[] {
  return board.officers.filter((officer) => {
    const own = orders[officer.side];
    if (!own || officer.status !== 'present') return false;
    const errand = entryOf(own.staff, officer.id);
    const company = errand && 'company' in errand ? findCompany(board, errand.company) : undefined;
    const others = board.officers.filter((other) => other !== officer && other.with === company?.id).length;
    const spot = errand && 'at' in errand ? { at: errand.at, facing: officer.facing } : null;
    const goal = company ? touching(company, -others) : (spot ?? postOf(board, officer));
    if (!goal) return false;
    const before = { ...officer };
    const inches = distance(officer.at, goal.at);
    const rate = STAFF_RATES[officer.mounted ? 'mounted' : 'foot'];
    const arrives = inches <= rate || (company !== undefined && officer.with === company.id);
    moveTo(board, officer, arrives ? goal : { ...goal, at: between(officer.at, goal.at, rate / inches) });
    officer.with = arrives && company ? company.id : null;
    return distance(before.at, officer.at) > 0 || before.with !== officer.with;
  });
}

/** C8.2: the regiment's commander, either battalion's, or the adjutant is touching it. */
export function isSentFor(board: Board, company: Company): boolean {
  const regiment = board.regiments.find(({ id }) => id === company.regiment);
  if (regiment?.commander === company.id) return true;
  const staff = staffOf(board, company.regiment);
  // C1.5: the next in rank have the right wing and the left.
  const wing = regiment?.split ? staff[company.wing === 'right' ? 1 : 2] : undefined;
  return staff.some(
    (officer) =>
      officer.with === company.id &&
      (officer.id === regiment?.commander || officer === wing || officer.rank === 'adjutant'),
  );
}
