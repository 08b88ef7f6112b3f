import { test } from './app';
import { takeTour } from './tour';

test('axe finds no serious fault on any screen', async ({ launch }) => {
  await takeTour(await launch({ size: { width: 1280, height: 720 } }), { thorough: false });
});
