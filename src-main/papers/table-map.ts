// A scenario's map and orders of battle, for laying out a real table.
import { upTo } from '@shared/lists';
import type { Picture, TableMap } from '@shared/protocol/report-requests';
import { bullets, plate, prose, underCommands, urlOf } from './battle-parts';
import { html, type Content } from './html';
import { captionOf, ledger, masthead, phrases, type Paper } from './layout';

type Side = TableMap['sides'][number];

/** The map's longer side, in the drawing's own units. */
const SPAN = 1000;

/** A picture of the whole table, with the grid's inches round its edges, and the north point. `size` is its lettering's. */
function framed(
  { width, height, grid }: TableMap['table'],
  picture: Picture,
  size: number,
  keyed: TableMap['terrain'] = [],
): Content {
  const scale = SPAN / Math.max(width, height);
  const [wide, high] = [width * scale, height * scale];
  const numbers = (inches: number): number[] => [...upTo(Math.ceil(inches / grid - 0.4)).map((n) => n * grid), inches];
  const text = (x: number, y: number, content: Content): Content => html`<text x="${x}" y="${y}">${content}</text>`;
  const box = [-2.2 * size, -1.5 * size, wide + 6.4 * size, high + 3 * size].join(' ');
  return html`<svg class="chart" viewBox="${box}" font-size="${size}" preserveAspectRatio="xMidYMin">
    <image href="${urlOf(picture)}" width="${wide}" height="${high}" preserveAspectRatio="none" />
    <rect width="${wide}" height="${high}" />
    ${numbers(width).map((inch) => [-0.8 * size, high + 0.8 * size].map((y) => text(inch * scale, y, inch)))}
    ${numbers(height).map((inch) => [-1.1 * size, wide + 1.1 * size].map((x) => text(x, inch * scale, inch)))}
    ${keyed.map(({ x, y }, n) => [
      html`<circle cx="${x * scale}" cy="${y * scale}" r="${size * 0.68}" />`,
      html`<g font-size="${size * 0.82}">${text(x * scale, y * scale, n + 1)}</g>`,
    ])}
    <g transform="translate(${wide + 3.2 * size} ${size})">
      ${text(0, 0, 'N')}
      <path transform="scale(${size})" d="M0 .8l.7 3L0 3.1l-.7.7z" />
    </g>
  </svg>`;
}

const keyTo = (side: Side): Content => [
  side.shown.length > 0
    ? ledger(
        captionOf(side.name, side.secret),
        [
          { heading: 'Key', percent: 7, cell: ({ key }) => key },
          { heading: 'Unit', look: 'name', cell: ({ name }) => name },
          { heading: 'Command', cell: ({ command }) => command },
          { heading: 'Position', percent: 36, cell: ({ place }) => place },
        ],
        side.shown,
      )
    : html`<div class="note">${captionOf(side.name, side.secret)}</div>`,
];

const ownPage = (side: Side, { title, table }: TableMap): Content =>
  html`<section class="own">
    ${masthead(side.name, phrases(title, side.task, 'For this side’s player only'))}
    <div class="orders">
      <figure>${framed(table, side.map, 22)}</figure>
      ${prose(side.briefing)}
      ${side.zones.length > 0 && [html`<p><b>The positions below are a suggestion. Set up anywhere within:</b></p>`, bullets(side.zones)]}
    </div>
    <table>
      <thead>
        <tr>
          <th class="key">Key</th>
          <th>Unit</th>
          <th>Troops and ratings</th>
          <th class="number">${side.strength}</th>
          <th>Position, or arrival</th>
        </tr>
      </thead>
      <tbody>
        ${underCommands(
          side.units,
          5,
          ({ key, name, leaders, troops, strength, place }) =>
            html`<td>${key}</td>
              <td><b>${name}</b> <span class="soft">${leaders}</span></td>
              <td>${troops}</td>
              <td class="number">${strength}</td>
              <td>${place}</td>`,
        )}
      </tbody>
    </table>
  </section>`;

export function tableMapPaper(map: TableMap): Paper {
  const { title, table, terrain, sides } = map;
  // A table that is nearly square is as large on an upright page, which has more room for an order of battle.
  const landscape = table.width > table.height * 1.15;
  const body = html`<div class="table-map">
    <section class="whole">
      <h1>
        ${title}
        <span class="soft">${phrases(`${table.width}″ × ${table.height}″`, `${table.grid}″ grid`)}</span>
        ${sides.map(plate)}
      </h1>
      ${framed(table, map.map, 14, terrain)}
    </section>
    <section>
      ${masthead(title, map.subtitle)}
      <div class="orders">${prose(map.summary)}</div>
      <h2>How it is won</h2>
      ${bullets(map.terms)}
      <p class="note soft">${map.measuring}</p>
      ${
        terrain.length > 0 &&
        ledger(
          captionOf('Terrain', 'Numbered as on the map'),
          [
            { heading: 'No.', percent: 5, look: 'number', cell: (_, index) => index + 1 },
            { heading: 'Name', percent: 22, look: 'name', cell: ({ name }) => name },
            { heading: 'What, and its size', percent: 28, cell: ({ what }) => what },
            { heading: 'Where', cell: ({ where }) => where },
          ],
          terrain,
        )
      }
      ${sides.map(keyTo)}
      <p class="note soft">${map.credit}</p>
    </section>
    ${sides.map((side) => ownPage(side, map))}
  </div>`;
  return { title: `${title}: map`, landscape, look: 'battle', body: body.source };
}
