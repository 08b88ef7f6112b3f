// Runs Electron's own installer, which left alone waits five minutes on a server that never answers.
import { say } from './report.js';

const PATIENCE_MS = 10_000;
const patientFetch = globalThis.fetch;

function giveUp(reason) {
  say(`Electron could not be downloaded: ${reason}.`);
  process.exit(1);
}

globalThis.fetch = async (...args) => {
  const timer = setTimeout(giveUp, PATIENCE_MS, 'the server did not answer');
  const response = await patientFetch(...args).catch((error) => giveUp(error.cause?.message || error.message));
  clearTimeout(timer);
  return response.ok ? response : giveUp(`the server answered ${response.status}`);
};

await import('electron/install.js');
