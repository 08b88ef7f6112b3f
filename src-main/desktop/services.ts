// Answers the page's requests. It needs no Electron, so tests can drive it directly.
import { join } from 'node:path';
import { BadInput } from '@main/bad-input';
import { lendingHandlers } from '@main/campaign/lending';
import { checkMayDelete, marchHandlers } from '@main/campaign/march-requests';
import { Office } from '@main/campaign/office';
import { campaignHandlers } from '@main/campaign/requests';
import { editorHandlers, playableDraft } from '@main/editor/requests';
import { labService } from '@main/lab/requests';
import { beginBattle, brief, publicSetup, rematch, withSwitches } from '@main/match/beginning';
import { branch } from '@main/match/branch';
import { Match, validated } from '@main/match/match';
import { Replays } from '@main/match/replay';
import { review } from '@main/match/review';
import { startThinker } from '@main/opponent/thinker';
import { chronicleOf, layoutOf } from '@main/papers/gathering';
import { paperHandlers, type Stationer } from '@main/papers/requests';
import { offerOf, quickBattle } from '@main/quick-battle/battle';
import { readCode } from '@main/quick-battle/code';
import { rosterHandlers } from '@main/rosters/requests';
import { builtInScenarios } from '@main/scenarios/library';
import { writtenScenario } from '@main/scenarios/sources';
import { BattleStore } from '@main/storage/battles';
import { DATABASE_FILE, openDatabase, type Db } from '@main/storage/database';
import { DraftStore } from '@main/storage/drafts';
import { faultOf } from '@main/storage/faults';
import { loadSettings, saveSettings } from '@main/storage/settings';
import { QUICK_RULES, systemOf } from '@main/systems/registry';
import { umpireHandlers } from '@main/umpire/requests';
import type { Push } from '@shared/protocol/pushes';
import {
  requestSchema,
  type Handlers,
  type Replies,
  type Reply,
  type RequestOf,
  type Source,
} from '@shared/protocol/requests';
import type { Scenario } from '@shared/scenario/scenario';

export interface Surroundings {
  dataDir: string;
  resourcesDir: string;
  workerFile: string;
  push: (message: Push) => void;
  logError: (error: unknown) => void;
  /** Puts text on the clipboard, where there is one. */
  copy?: (text: string) => void;
  stationer?: Stationer;
}

export interface Services {
  /** The reply is a promise only if the request's handler gives one, and that promise never rejects. */
  handle(message: unknown): Reply | Promise<Reply>;
  /** The page has gone: the computer stops playing to it, and the lab stops. */
  abandon(): Promise<void>;
  close(): Promise<void>;
}

/** It closes the database, even one that it was given. */
export function openServices(surroundings: Surroundings, opened?: Db): Services {
  const { dataDir, resourcesDir, workerFile, push, logError, copy, stationer } = surroundings;
  const db = opened ?? openDatabase(join(dataDir, DATABASE_FILE));
  const store = new BattleStore(db);
  const drafts = new DraftStore(db);
  const office = new Office(db, resourcesDir);
  const thinker = startThinker(workerFile);
  const lab = labService({ scenarioFrom, workerFile, logError });
  let match: Match | null = null;
  const replays = new Replays(store, (battle) => (match?.id === battle ? match.atTable : null));

  function scenarioFrom(source: Source): Scenario {
    if (source.kind === 'generated') return quickBattle(systemOf(source.system).quick, source);
    if (source.kind === 'draft') return playableDraft(drafts, source.id);
    return writtenScenario(resourcesDir, source);
  }

  function inPlay(battle: number): Match {
    if (match?.id !== battle) throw new BadInput('That battle is not open.');
    return match;
  }

  function leave(battle = match?.id): void {
    if (match?.id !== battle) return;
    match?.close();
    match = null;
  }

  const handlers: Handlers = {
    ...campaignHandlers(office),
    ...rosterHandlers(office),
    ...marchHandlers(office),
    ...lendingHandlers(office),
    ...paperHandlers({ db, office, stationer, leave }),
    ...editorHandlers({ drafts, resourcesDir, stationer, scenarioFrom }),
    ...lab.handlers,
    ...umpireHandlers(),
    'settings.get': () => loadSettings(db),
    'settings.set': ({ settings }) => saveSettings(db, settings),
    'scenarios.list': () => builtInScenarios(resourcesDir).map(publicSetup),
    'scenario.brief': ({ source, side }) => brief(scenarioFrom(source), side),
    'map.gather': ({ source }) => layoutOf(scenarioFrom(source)),
    'quick.menus': () => QUICK_RULES.map(({ system, sizes, lists }) => ({ system, sizes, lists })),
    'quick.offer': ({ choices }) => offerOf(systemOf(choices.system).quick, choices),
    'quick.read': ({ code }) => readCode(QUICK_RULES, code),
    'quick.copy': ({ choices }) => copy?.(offerOf(systemOf(choices.system).quick, choices).code),
    'battles.list': () => store.list(),
    'battle.create': ({ source, terms, switches, seed }) =>
      beginBattle(store, withSwitches(scenarioFrom(source), switches), terms, seed),
    'battle.rematch': ({ battle, swapSides }) => rematch(store, battle, swapSides),
    'battle.branch': ({ battle, step, terms, seed }) => branch(store, battle, step, terms, seed),
    'battle.delete': ({ battle }) => {
      checkMayDelete(office, battle);
      leave(battle);
      store.delete(battle);
    },
    'battle.review': ({ battle, step }) => review(store, battle, step),
    'replay.open': ({ battle, viewer }) => replays.open(battle, viewer),
    'replay.view': ({ battle, viewer, step }) => replays.view(battle, viewer, step),
    'report.gather': ({ battle }) => chronicleOf(store, battle),
    'battle.open': ({ battle }) => {
      leave();
      match = new Match({ store, thinker, push, logError, explain }, battle);
    },
    'battle.close': ({ battle }) => leave(battle),
    'battle.act': ({ battle, decision, action }) => inPlay(battle).act(decision, action),
    'battle.preview': ({ battle, gesture }) => (match?.id === battle ? match.preview(gesture) : null),
    'battle.hint': ({ battle }) => inPlay(battle).hint(),
    'battle.undo': ({ battle }) => inPlay(battle).undo(),
    'battle.redo': ({ battle }) => inPlay(battle).redo(),
    'battle.concede': ({ battle }) => inPlay(battle).concede(),
    'battle.own-dice': ({ battle, on }) => inPlay(battle).useOwnDice(on),
    'battle.throw': ({ battle, roll, dice }) => inPlay(battle).throwDice(roll, dice),
    'battle.lift-curtain': ({ battle }) => inPlay(battle).liftCurtain(),
    'battle.resume': ({ battle, standFast }) => inPlay(battle).resume(standFast),
  };
  const answer = <Type extends keyof Replies>(type: Type, request: RequestOf<Type>): unknown => handlers[type](request);
  const success = (value: unknown): Reply => ({ ok: true, value });
  function failure(error: unknown): Reply {
    if (!(error instanceof BadInput)) logError(error);
    return { ok: false, error: explain(error) };
  }
  function explain(error: unknown): string {
    return faultOf(error, db.name)?.message ?? (error instanceof Error ? error.message : String(error));
  }
  async function abandon(): Promise<void> {
    leave();
    await lab.close();
  }

  return {
    handle(message) {
      try {
        const request = validated(requestSchema, message, 'request');
        const value = answer(request.type, request);
        return value instanceof Promise ? value.then(success, failure) : success(value);
      } catch (error) {
        return failure(error);
      }
    },
    abandon,
    async close() {
      await abandon();
      await thinker.close();
      db.close();
    },
  };
}
