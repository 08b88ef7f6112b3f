// The list of built-in scenarios, kept on disk so that they are checked once and not at every launch.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';

export class ScenarioList {
  constructor(
    private readonly file: string,
    private readonly resourcesDir: string,
    private readonly program: string,
  ) {}

  /** Undefined if none is kept, or it is damaged, or the program or a scenario has changed since. */
  recall(): unknown {
    try {
      const { edition, list } = JSON.parse(readFileSync(this.file, 'utf8')) as Record<string, unknown>;
      return edition === this.edition() && Array.isArray(list) ? list : undefined;
    } catch {
      return undefined;
    }
  }

  keep(list: unknown): void {
    try {
      writeFileSync(this.file, JSON.stringify({ edition: this.edition(), list }));
    } catch {
      // The next launch will only be slower.
    }
  }

  /** By contents, since npm gives every installed file the same date. The program names its chunks by their hashes. */
  private edition(): string {
    const folder = join(this.resourcesDir, 'scenarios');
    const files = readdirSync(folder).filter((name) => name.endsWith('.json'));
    const sumOf = (file: string): number => crc32(readFileSync(file));
    return [sumOf(this.program), ...files.map((name) => `${name} ${sumOf(join(folder, name))}`)].join();
  }
}
