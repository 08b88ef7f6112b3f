// What a battle's report and a scenario's map have in common.
import type { Army, Picture, UnitLine } from '@shared/protocol/report-requests';
import { html, type Content } from './html';

export const urlOf = ({ type, base64 }: Picture): string => `data:${type};base64,${base64}`;

export const prose = (text: string): Content =>
  text.split(/\n\s*\n/).map((paragraph) => paragraph.trim() !== '' && html`<p>${paragraph}</p>`);

export const plate = ({ name, livery }: Pick<Army, 'name' | 'livery'>): Content =>
  html`<span class="plate ${livery}">${name}</span>`;

export const bullets = (lines: readonly string[]): Content =>
  html`<ul>
    ${lines.map((line) => html`<li>${line}</li>`)}
  </ul>`;

/** A row for each unit, under a row for each command. */
export function underCommands(
  units: readonly UnitLine[],
  columns: number,
  cells: (unit: UnitLine) => Content,
): Content {
  return units.map((unit, index) => [
    unit.command !== (units[index - 1]?.command ?? '') &&
      html`<tr class="command">
        <td colspan="${columns}">${unit.command}</td>
      </tr>`,
    html`<tr>
      ${cells(unit)}
    </tr>`,
  ]);
}
