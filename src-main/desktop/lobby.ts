// Answers what the home screen asks without the rules, which are loaded for the first request that needs them.
import { join } from 'node:path';
import { BattleStore } from '@main/storage/battles';
import { DATABASE_FILE, openDatabase, type Db } from '@main/storage/database';
import { loadSettings } from '@main/storage/settings';
import type { Reply } from '@shared/protocol/requests';
import { ScenarioList } from './scenario-list';
import type { Services, Surroundings } from './services';

/** Of a request that has nothing but its type, and so needs no more checking. */
export function bareType(message: unknown): unknown {
  const { type, ...rest } = Object(message) as Record<string, unknown>;
  return Object.keys(rest).length === 0 ? type : undefined;
}

/** `program` is the file that the game was started from. */
export function openLobby(surroundings: Surroundings, program: string, opened?: Db): Services {
  const { dataDir, resourcesDir, logError } = surroundings;
  const db = opened ?? openDatabase(join(dataDir, DATABASE_FILE));
  const scenarios = new ScenarioList(join(dataDir, 'electron', 'scenario-list.json'), resourcesDir, program);
  let services: Promise<Services> | undefined;

  function quickAnswer(type: unknown): unknown {
    try {
      if (type === 'scenarios.list') return scenarios.recall();
      // Once a request is waiting for the rules, no other may overtake it.
      if (type === 'settings.get' && !services) return loadSettings(db);
      if (type === 'battles.list' && !services) return new BattleStore(db).list();
    } catch (error) {
      logError(error);
    }
    return undefined;
  }

  return {
    async handle(message): Promise<Reply> {
      const type = bareType(message);
      const value = quickAnswer(type);
      if (value !== undefined) return { ok: true, value };
      services ??= import('./services').then(({ openServices }) => openServices(surroundings, db));
      const reply = await (await services).handle(message);
      if (type === 'scenarios.list' && reply.ok) scenarios.keep(reply.value);
      return reply;
    },
    abandon: async () => (await services)?.abandon(),
    async close() {
      if (services) await (await services).close();
      else db.close();
    },
  };
}
