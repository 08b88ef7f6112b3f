// K3.3: the linked campaigns that come with the game. Each is a folder: campaign.json, and its scenarios beside it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput } from '@main/bad-input';
import { acceptScenario } from '@main/scenarios/library';
import { readScenario } from '@main/scenarios/read';
import { linkedSchema, type Linked, type Stage } from '@shared/campaign/linked';
import type { Scenario } from '@shared/scenario/scenario';

export class LinkedLibrary {
  private readonly folder: string;
  private campaigns: Linked[] | null = null;

  constructor(resourcesDir: string) {
    this.folder = join(resourcesDir, 'campaigns');
  }

  all(): Linked[] {
    const files = existsSync(this.folder)
      ? readdirSync(this.folder).map((id) => join(this.folder, id, 'campaign.json'))
      : [];
    return (this.campaigns ??= files.map((file) => linkedSchema.parse(JSON.parse(readFileSync(file, 'utf8')))));
  }

  get(id: string): Linked {
    const linked = this.all().find((tried) => tried.id === id);
    if (!linked) throw new BadInput(`There is no linked campaign called "${id}".`);
    return linked;
  }

  scenarioOf({ id }: Linked, { scenario }: Stage): Scenario {
    const own = join(this.folder, id, `${scenario}.json`);
    const file = existsSync(own) ? own : join(this.folder, '..', 'scenarios', `${scenario}.json`);
    return acceptScenario(file, readScenario(readFileSync(file)));
  }
}
