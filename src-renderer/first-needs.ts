// Imported before React DOM, so that the main process answers while the rest of the script is being run.
import { loadSettings } from './app-state';
import { connect } from './main-process';
import { watchCondition } from './recovery/condition';
import { askAhead } from './use-asked';

connect();

/** Everything is fetched side by side, so that the home screen is laid out and painted only once. */
export const firstNeeds = Promise.allSettled([
  watchCondition(),
  loadSettings(),
  askAhead({ type: 'battles.list' }),
  askAhead({ type: 'scenarios.list' }),
  ...Array.from(document.fonts, (font) => font.load()),
]);
