import '@fontsource/libre-caslon-text/latin-400.css';
import '@fontsource/libre-caslon-text/latin-400-italic.css';
import '@fontsource/libre-caslon-text/latin-700.css';
import '@fontsource/source-sans-3/latin-400.css';
import '@fontsource/source-sans-3/latin-600.css';
import '@fontsource/source-sans-3/latin-700.css';
import './ui/theme.css';
import './ui/controls.css';
import './no-compiled-schemas';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { loadSettings, showError } from './app-state';

window.addEventListener('unhandledrejection', ({ reason }) => showError(reason));

const root = document.getElementById('root');
if (root) void loadSettings().finally(() => createRoot(root).render(<App />));
