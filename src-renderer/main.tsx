import '@fontsource/libre-caslon-text/latin-400.css';
import '@fontsource/libre-caslon-text/latin-400-italic.css';
import '@fontsource/libre-caslon-text/latin-700.css';
import '@fontsource/source-sans-3/latin-400.css';
import '@fontsource/source-sans-3/latin-600.css';
import '@fontsource/source-sans-3/latin-700.css';
import './ui/theme.css';
import './ui/controls.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { afterPaint } from './after-paint';
import { App } from './App';
import { loadSettings, showError } from './app-state';
import { connect } from './main-process';
import { loadRest } from './rest-loader';
import { askAhead } from './use-asked';

window.addEventListener('unhandledrejection', ({ reason }) => showError(reason));

/** Everything is fetched side by side, so that the home screen is laid out and painted only once. */
async function start(root: HTMLElement): Promise<void> {
  connect();
  await Promise.allSettled([
    loadSettings(),
    askAhead({ type: 'battles.list' }),
    askAhead({ type: 'scenarios.list' }),
    ...Array.from(document.fonts, (font) => font.load()),
  ]);
  flushSync(() => createRoot(root).render(<App />));
  await afterPaint();
  await loadRest();
}

const root = document.getElementById('root');
if (root) void start(root);
