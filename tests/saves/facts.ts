// What a player would find in a data folder. It is written down at freezing, so it holds no wording that may change.
import { pendingOf, viewOf } from '@main/engine/battle';
import { Ledger, logOf } from '@main/match/ledger';
import { DraftStore } from '@main/storage/drafts';
import { loadSettings } from '@main/storage/settings';
import { faceOf } from '@renderer/systems/registry';
import { bySide } from '@shared/protocol/side';
import { sha256 } from './support';

function tableOf(game, state) {
  const view = viewOf(game, state, 'open');
  const { turn, score, losses, verdict } = view;
  const returnOf = (side) => faceOf(game.system.id).returnOf(view, side);
  return {
    turn,
    score,
    winner: verdict && [verdict.winner, verdict.by],
    asked: pendingOf(game, state).map(({ side, kind }) => `${side} ${kind}`),
    lost: bySide((side) => losses[side].lost),
    strengths: bySide((side) => returnOf(side).map(({ remaining, began }) => `${remaining}/${began}`)),
    units: (view.units ?? view.squads ?? view.companies).map(({ id, status, at }) => `${id} ${status} ${at}`),
  };
}

function battleOf(store, id) {
  const { game, state, battle, awaited } = new Ledger(store, store.load(id));
  const { scenario, terms, seed, steps, snapshot } = battle;
  return {
    id,
    system: scenario.system,
    title: scenario.title,
    terms,
    seed,
    steps: steps.length,
    lines: ['a', 'b', 'open'].map((viewer) => logOf(steps, viewer).length),
    temperaments: Object.values(snapshot.minds).map(({ temperament }) => temperament),
    awaited: awaited && `${awaited.wanted.count}d${awaited.wanted.faces}`,
    halfway: tableOf(game, store.stateAfter(id, Math.floor(steps.length / 2))),
    now: tableOf(game, state),
  };
}

export const menOf = ({ men }) =>
  men.map(({ name, rank, skill, status, returns }) => [name, rank, skill, status, returns].join('|'));

function campaignOf(ask, book) {
  const { campaign, forces, engagements } = ask('book.open', { book });
  return {
    id: book,
    name: campaign.name,
    date: campaign.date,
    engagements: engagements.map(({ date, status, battle }) => ({ date, status, battle })),
    forces: forces.map(({ id, name, units, men }) => ({
      name,
      journal: ask('book.journal', { force: id }).length,
      units: units.map(({ name, experience, ratings }) => ({ name, experience, ratings })),
      men: menOf({ men }),
    })),
  };
}

function draftOf(drafts, id) {
  const { scenario, tracing, image } = drafts.load(id);
  return { id, title: scenario.title, features: scenario.table.terrain.length, tracing, image: sha256(image) };
}

export function factsOf({ db, store, ask }) {
  const drafts = new DraftStore(db);
  const battles = store.list().toSorted((one, other) => one.id - other.id);
  return {
    settings: loadSettings(db),
    battles: battles.map(({ id }) => battleOf(store, id)),
    campaigns: ask('shelf.get').books.map(({ id }) => campaignOf(ask, id)),
    drafts: drafts.list().map(({ id }) => draftOf(drafts, id)),
  };
}
