// The balance lab's requests. The lab itself is loaded by the first of them, and not at launch.
import type { Handlers, Request } from '@shared/protocol/requests';
import type { Lab, LabSurroundings } from './lab';

type LabHandlers = Handlers<Extract<Request['type'], `lab.${string}`>>;

export function labService(surroundings: LabSurroundings): { handlers: LabHandlers; close(): Promise<void> } {
  let loaded: Promise<Lab> | undefined;
  const lab = (): Promise<Lab> => (loaded ??= import('./lab').then(({ Lab }) => new Lab(surroundings)));
  const close = async (): Promise<void> => (await loaded)?.close();
  return {
    close,
    handlers: {
      'lab.setup': async ({ source }) => (await lab()).setup(source),
      'lab.start': async ({ trial }) => (await lab()).start(trial),
      'lab.news': async ({ run, from }) => (await lab()).run(run).news(from),
      'lab.cancel': async ({ run }) => (await lab()).run(run).stop(),
      'lab.close': close,
      'lab.watch': async ({ run, game }) => (await (await lab()).run(run).watch(game)).reel,
      'lab.view': async ({ run, game, step }) => (await (await lab()).run(run).watch(game)).viewAt(step),
    },
  };
}
