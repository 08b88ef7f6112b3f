import { enemyOf, type Side } from '../protocol/side';
import type { Setup } from './scenario';

/**
 * Whose plates a side wears: a's are blue and square, and b's red and pointed. They change hands
 * where that keeps bluecoats under blue plates and redcoats under red.
 */
export const liveryOf = ({ sides }: Pick<Setup, 'sides'>, side: Side): Side =>
  sides.a.flag !== 'us' && (sides.b.flag === 'us' || sides.a.flag === 'british') ? enemyOf(side) : side;
