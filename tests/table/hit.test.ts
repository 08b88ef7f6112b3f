import { expect, test } from 'vitest';
import { handleAt } from '@renderer/table/hit';

const stand = { id: 'pair', pose: { at: [10, 10], facing: 0 }, frontage: 1.5, depth: 0.75 };
const handles = [{ kind: 'handle', id: 'left', at: [10, 9.25], facing: 0 }];

test('a small stand seen from afar can be dragged by its middle, and turned by its corner', () => {
  expect(handleAt(handles, [stand], [9.6, 10], 12)).toBeNull();
  expect(handleAt(handles, [stand], [10.2, 9], 12)).toBe('left');
});
