// Answers the scenario editor's requests.
import type { z } from 'zod';
import { BadInput } from '@main/bad-input';
import { fileNameOf, writeWhole } from '@main/papers/files';
import type { Stationer } from '@main/papers/requests';
import { slugOf } from '@main/quick-battle/rules';
import { formatJson } from '@main/scenarios/json';
import { acceptScenario, builtInIds } from '@main/scenarios/library';
import { checkDraft, checkScenario, readDraft } from '@main/scenarios/read';
import type { DraftStore } from '@main/storage/drafts';
import type { EDITOR_REQUESTS, Origin, StoredDraft } from '@shared/protocol/editor-requests';
import type { Handlers, Source } from '@shared/protocol/requests';
import type { Scenario } from '@shared/scenario/scenario';
import { blankScenario } from './blank';
import { findingsOf } from './findings';

const SCENARIO_FILE = { name: 'Muster & Volley scenario', extension: 'json' };
/** With room for what may be added to it. */
const LONGEST = { id: 50, title: 110 };

interface Surroundings {
  drafts: DraftStore;
  resourcesDir: string;
  stationer: Stationer | undefined;
  scenarioFrom: (source: Source) => Scenario;
}

/** The draft as it was last saved, if it can be played. */
export function playableDraft(drafts: DraftStore, id: string): Scenario {
  const draft = drafts.scenarioOf(id);
  const { scenario } = checkScenario(draft);
  if (scenario) return scenario;
  const [first, ...rest] = findingsOf(draft).filter(({ warning }) => !warning);
  const more = rest.length > 0 ? ` The editor marks ${rest.length} more.` : '';
  throw new BadInput(`This draft cannot be played yet. ${first?.message ?? ''}${more}`);
}

export function editorHandlers({
  drafts,
  resourcesDir,
  stationer,
  scenarioFrom,
}: Surroundings): Handlers<z.infer<(typeof EDITOR_REQUESTS)[number]>['type']> {
  /** Its id follows its title, and is never a built-in scenario's: a lesson goes by the id, and suits only the original. */
  function asOwn(scenario: Scenario): Scenario {
    const plain = scenario.title.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
    const slug = slugOf(plain).slice(0, LONGEST.id).replace(/^-|-$/g, '') || 'scenario';
    return { ...scenario, id: builtInIds(resourcesDir).includes(slug) ? `${slug}-edited` : slug, guided: false };
  }

  /** Two drafts of one title could not be told apart on the shelf. */
  function titledApart(scenario: Scenario): Scenario {
    const taken = new Set(drafts.list().map((other) => other.scenario.title));
    const stem = scenario.title
      .replace(/ \(\d+\)$/, '')
      .slice(0, LONGEST.title)
      .toWellFormed();
    let { title } = scenario;
    for (let n = 2; taken.has(title); n++) title = `${stem} (${n})`;
    return { ...scenario, title };
  }

  function draftFrom(origin: Origin): StoredDraft {
    if (origin.kind === 'draft') {
      const { scenario, ...picture } = drafts.load(origin.id);
      const title = `${scenario.title.slice(0, LONGEST.title).toWellFormed()} (copy)`;
      return { ...picture, scenario: { ...scenario, title } };
    }
    const untraced = (scenario: Scenario): StoredDraft => ({ scenario, tracing: null, image: null });
    if (origin.kind === 'blank') return untraced(blankScenario(origin.system));
    if (origin.kind === 'file')
      return untraced(acceptScenario(origin.name, readDraft(Buffer.from(origin.base64, 'base64'))));
    return untraced(acceptScenario('The scenario', checkDraft(scenarioFrom(origin))));
  }

  return {
    'drafts.list': () =>
      drafts.list().map(({ id, savedAt, scenario }) => {
        const { system, title, table } = scenario;
        return { id, system, title, table, playable: checkScenario(scenario).scenario !== null, savedAt };
      }),
    'draft.create': ({ origin }) => {
      const draft = draftFrom(origin);
      return drafts.create({ ...draft, scenario: asOwn(titledApart(draft.scenario)) });
    },
    'draft.open': ({ draft }) => drafts.load(draft),
    'draft.save': ({ draft, scenario, tracing }) =>
      drafts.save(draft, asOwn(acceptScenario('The draft cannot be saved', checkDraft(scenario))), tracing),
    'draft.set-image': ({ draft, image }) => {
      if (image !== null && !image.startsWith('data:image/')) throw new BadInput('That is not a picture.');
      drafts.setImage(draft, image);
    },
    'draft.delete': ({ draft }) => drafts.delete(draft),
    'draft.check': ({ scenario }) => findingsOf(scenario),
    'draft.export': async ({ draft }) => {
      if (!stationer) throw new BadInput('Files can be chosen only in the desktop game.');
      const scenario = drafts.scenarioOf(draft);
      const bytes = Buffer.from(`${formatJson(scenario)}\n`);
      // An unfinished draft may be exported, but not one past the limits, which could never be read again.
      acceptScenario('The draft cannot be exported', readDraft(bytes));
      const file = await stationer.chooseNew(SCENARIO_FILE, fileNameOf(scenario.id, SCENARIO_FILE.extension));
      if (file !== null) writeWhole(file, bytes);
      return file;
    },
  };
}
