// The balance lab: one run at a time, kept in memory.
import { availableParallelism } from 'node:os';
import { BadInput } from '@main/bad-input';
import { publicSetup, withSwitches } from '@main/match/beginning';
import { acceptScenario } from '@main/scenarios/library';
import { checkScenario } from '@main/scenarios/read';
import type { LabSource, Trial } from '@shared/protocol/lab-requests';
import type { Source } from '@shared/protocol/requests';
import type { Scenario, Setup } from '@shared/scenario/scenario';
import { Run } from './run';

export interface LabSurroundings {
  scenarioFrom: (source: Source) => Scenario | Promise<Scenario>;
  workerFile: string;
  logError: (error: unknown) => void;
}

const MOST_JOBS = 8;

/** A core is left for the window, on a machine that has more than two. */
function jobs(): number {
  const cores = availableParallelism();
  return cores > 2 ? Math.min(MOST_JOBS, cores - 1) : cores;
}

export class Lab {
  /** Rises with each start and close, so that a start that has been overtaken knows it. */
  private id = 0;
  private current: Run | null = null;

  constructor(private readonly surroundings: LabSurroundings) {}

  async setup(source: LabSource): Promise<Setup> {
    return publicSetup(await this.scenarioOf(source));
  }

  async start({ source, switches, players, games, seed }: Trial): Promise<number> {
    const { workerFile, logError } = this.surroundings;
    const closed = this.close();
    const { id } = this;
    const scenario = withSwitches(await this.scenarioOf(source), switches);
    await closed;
    if (id === this.id) {
      this.current = new Run({ scenario, players, seed }, games, { file: workerFile, jobs: jobs() }, logError);
    }
    return id;
  }

  run(id: number): Run {
    if (id !== this.id || !this.current) throw new BadInput('That run of the balance lab is over.');
    return this.current;
  }

  async close(): Promise<void> {
    const closing = this.current;
    this.id++;
    this.current = null;
    await closing?.stop();
  }

  private scenarioOf(source: LabSource): Scenario | Promise<Scenario> {
    if (source.kind === 'object') return acceptScenario('The scenario', checkScenario(source.scenario));
    return this.surroundings.scenarioFrom(source);
  }
}
