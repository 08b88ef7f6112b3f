import '@fontsource/libre-caslon-text/latin-400.css';
import '@fontsource/libre-caslon-text/latin-400-italic.css';
import '@fontsource/libre-caslon-text/latin-700.css';
import '@fontsource/source-sans-3/latin-400.css';
import '@fontsource/source-sans-3/latin-600.css';
import '@fontsource/source-sans-3/latin-700.css';
import './ui/theme.css';
import './ui/controls.css';
import { firstNeeds } from './first-needs';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { afterPaint } from './after-paint';
import { App } from './App';
import { showError } from './app-state';
import { Guarded } from './recovery/Guarded';
import { loadRest } from './rest-loader';

window.addEventListener('unhandledrejection', ({ reason }) => showError(reason));

async function start(root: HTMLElement): Promise<void> {
  await firstNeeds;
  flushSync(() =>
    createRoot(root).render(
      <Guarded>
        <App />
      </Guarded>,
    ),
  );
  await afterPaint();
  await loadRest();
}

const root = document.getElementById('root');
if (root) void start(root);
