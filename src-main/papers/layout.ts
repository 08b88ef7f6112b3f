// The parts that every paper is made of.
import { labelOf, unitKindOf, type Establishment } from '@shared/campaign/establishment';
import type { Unit } from '@shared/campaign/roll';
import { html, type Content } from './html';

export interface Paper {
  /** For the file's name, and the foot of each page. */
  title: string;
  landscape: boolean;
  /** It has a battle's maps and plates, as well as the ledger's styles. */
  look?: 'battle';
  /** What goes in the page's body. */
  body: string;
}

export function masthead(title: string, subtitle: string, figures: [string, number][] = []): Content {
  const shown = figures.map(([name, count]) => html`<p><b>${count.toLocaleString('en-GB')}</b>${name}</p>`);
  return html`<header>
    <div>
      <h1>${title}</h1>
      <p class="subtitle">${subtitle}</p>
    </div>
    <div class="figures">${shown}</div>
  </header>`;
}

export interface Column<Row> {
  heading: string;
  /** A share of the table's width. One with none takes what is left. */
  percent?: number;
  look?: 'number' | 'name' | 'hand' | 'centre';
  cell: (row: Row, index: number) => Content;
}

/** Short enough to be moved to the next page rather than broken. */
const SHORT_TABLE = 12;

/** Its caption and headings are repeated on each page that it runs to. A column that is `false` is left out. */
export function ledger<Row>(caption: Content, wanted: readonly (Column<Row> | false)[], rows: readonly Row[]): Content {
  const columns = wanted.filter((column) => column !== false);
  const cells = (row: Row, index: number): Content =>
    columns.map(({ look, cell }) => html`<td class="${look}">${cell(row, index)}</td>`);
  return html`<table class="${rows.length <= SHORT_TABLE && 'short'}">
    <colgroup>
      ${columns.map(({ percent }) => html`<col width="${percent ? `${percent}%` : ''}" />`)}
    </colgroup>
    <thead>
      <tr class="caption">
        <td colspan="${columns.length}">${caption}</td>
      </tr>
      <tr>
        ${columns.map(({ heading, look }) => html`<th class="${look}">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row, index) =>
          html`<tr>
            ${cells(row, index)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export const captionOf = (name: string, detail: Content = null): Content =>
  html`<h2>${name}</h2>
    <span class="soft">${detail}</span>`;

export const phrases = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ');

export { capitalised } from '@shared/wording';

export function ratingsOf(establishment: Establishment, unit: Unit): string {
  const { ratings } = unitKindOf(establishment, unit);
  const rated = ratings.map((rating) => `${rating.label}: ${labelOf(rating, unit.ratings[rating.id] ?? rating.usual)}`);
  return phrases(...rated, `Experience: ${unit.experience}`);
}
