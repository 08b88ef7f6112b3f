// The illustrated report of a battle.
import { clamp } from '@shared/geometry/point';
import type { BattleReport, Paragraph, Picture } from '@shared/protocol/report-requests';
import { bullets, plate, prose, underCommands, urlOf } from './battle-parts';
import { html, type Content } from './html';
import { phrases, type Paper } from './layout';

type Side = BattleReport['sides'][number];

/** A map that is squarer than this has its story beside it, on paper. */
const WIDE = 1.45;

const image = (picture: Picture, alt: string): Content =>
  html`<img src="${urlOf(picture)}" width="${picture.width}" height="${picture.height}" alt="${alt}" />`;

const paragraph = (runs: Paragraph): Content =>
  html`<p>${runs.map(({ text, livery }) => (livery ? html`<b class="${livery}">${text}</b>` : text))}</p>`;

const facing = (sides: readonly Side[], column: (side: Side) => Content): Content =>
  html`<div class="facing">${sides.map((side) => html`<div>${column(side)}</div>`)}</div>`;

const briefing = (side: Side): Content =>
  html`<h3>${plate(side)} <span class="soft">${side.task}</span></h3>
    <blockquote>${prose(side.briefing)}</blockquote>`;

const orderOfBattle = (side: Side): Content =>
  html`<h3>${plate(side)} <span class="soft">${side.player}</span></h3>
    <table>
      <thead>
        <tr>
          <th>Unit</th>
          <th class="number">${side.strength}</th>
        </tr>
      </thead>
      <tbody>
        ${underCommands(
          side.units,
          2,
          ({ name, leaders, troops, strength, place }) =>
            html`<td><b>${name}</b> <span class="soft">${phrases(leaders, troops, place)}</span></td>
              <td class="number">${strength}</td>`,
        )}
      </tbody>
    </table>`;

function legend(sides: readonly Side[]): Content {
  const entry = (mark: Content, text: string): Content =>
    html`<span><svg viewBox="0 0 44 14" aria-hidden="true">${mark}</svg>${text}</span>`;
  const heads = {
    a: html`<path class="a" d="M1 5h30V1l12 6-12 6V9H1z" />`,
    b: html`<path class="b" d="M1 5h23l-3-4 11 4-2-4 13 6-13 6 2-4-11 4 3-4H1z" />`,
  };
  return html`<p class="legend">
    ${sides.map(({ name, livery }) => entry(heads[livery], name))}
    ${entry(html`<path class="bold" d="M1 6l28-2.5V0l14 7-14 7v-3.5L1 8z" />`, 'A charge')}
    ${entry(html`<path class="broken" d="M2 7h38M35 2l7 5-7 5" />`, 'Giving ground')}
    ${entry(html`<path class="dotted" d="M2 7h41" />`, 'Fire')}
    ${entry(html`<path class="cross" d="M17 2l10 10M27 2L17 12" />`, 'A unit lost')}
  </p>`;
}

const chapter = ({ turn, headline, map, story, tally }: BattleReport['turns'][number]): Content =>
  html`<div class="turn ${map.width < map.height * WIDE && 'narrow'}">
    <h3><span>Turn ${turn}</span> ${headline}</h3>
    <figure>
      ${image(map, `The table at the end of turn ${turn}`)}
      <figcaption>${tally}</figcaption>
    </figure>
    <div class="story">${story.map(paragraph)}</div>
  </div>`;

const losses = (side: Side, [began, lost]: BattleReport['columns']): Content =>
  html`<h3>${plate(side)} <span class="soft">${side.standing}</span></h3>
    <table>
      <thead>
        <tr>
          <th>Unit</th>
          <th class="number">${began}</th>
          <th class="number">${lost}</th>
        </tr>
      </thead>
      <tbody>
        ${side.returns.map(
          (line) =>
            html`<tr>
              <td><b>${line.name}</b> <span class="soft">${line.state}</span></td>
              <td class="number">${line.began}</td>
              <td class="number">${line.lost === 0 ? '–' : line.lost < 0 ? `gained ${-line.lost}` : line.lost}</td>
            </tr>`,
        )}
      </tbody>
    </table>
    ${side.fallen.length > 0 && html`<h4>Those who fell</h4>`}
    ${side.fallen.map(({ unit, names }) => html`<p class="fallen">${unit && html`<b>${unit}:</b>`} ${names.join(', ')}.</p>`)}`;

const general = (side: Side): Content =>
  side.general &&
  html`<div class="part">
    <h2>The mind of the ${side.name.replace(/^the /i, '')} general</h2>
    <p>${side.general.character}</p>
    <dl>
      ${side.general.plans.map(
        ({ when, text }) =>
          html`<dt>${when}</dt>
            <dd>${text}</dd>`,
      )}
    </dl>
  </div>`;

/** Three standard deviations each way, with the middle two shaded. */
const gauge = (z: number): Content =>
  html`<svg class="gauge" viewBox="-33 -5 66 10" role="img" aria-label="${z.toFixed(1)} standard deviations">
    <rect x="-20" y="-3" width="40" height="6" />
    <path d="M-30 0h60M0-4v8" />
    <circle cx="${(clamp(z, -3, 3) * 10).toFixed(1)}" r="2.6" />
  </svg>`;

const luck = (side: Side): Content =>
  html`<h3>${plate(side)} <span class="soft">${side.luck.verdict}</span></h3>
    <p class="soft">${side.luck.detail}</p>
    <table>
      <tbody>
        ${side.luck.kinds.map(
          ({ name, figures, z }) =>
            html`<tr>
              <td><b>${name}</b> <span class="soft">${figures}</span></td>
              <td class="number ${side.livery}">
                ${z === null ? html`<span class="soft">Too few dice to judge</span>` : gauge(z)}
              </td>
            </tr>`,
        )}
      </tbody>
    </table>`;

export function reportPaper(report: BattleReport): Paper {
  const { title, sides, turns } = report;
  const body = html`<article class="report">
    <div class="opening">
      <p class="kicker">Battle report</p>
      <h1>${title}</h1>
      <p class="subtitle">${report.subtitle}</p>
      <p class="score">${sides.map((side) => html`<span>${plate(side)} <b>${side.score}</b></span>`)}</p>
      <p class="result"><b>${report.verdict}.</b> ${report.reason}</p>
    </div>
    <div class="lead">${prose(report.summary)}</div>
    <figure class="deployment">
      ${image(report.deployment, 'The whole table, as the two sides set up')}
      <figcaption>The deployment. North is at the top of every map.</figcaption>
    </figure>
    <div class="part">
      <h2>The terms of victory</h2>
      ${bullets(report.terms)}
    </div>
    <div class="part">
      <h2>The briefings</h2>
      ${facing(sides, briefing)}
    </div>
    <div class="part">
      <h2>Orders of battle</h2>
      ${facing(sides, orderOfBattle)}
    </div>
    ${
      turns.length > 0 &&
      html`<div class="part before">
          <h2>The battle</h2>
          ${legend(sides)}
        </div>
        ${turns.map(chapter)}`
    }
    <div class="part">
      <h2>The cost</h2>
      ${facing(sides, (side) => losses(side, report.columns))}
    </div>
    ${sides.map(general)}
    <div class="part">
      <h2>The luck of the dice</h2>
      <p>${report.luck}</p>
      ${facing(sides, luck)}
      <p class="soft">
        Each line sets what a side got against what fair dice would give. A mark to the right of the middle is good
        luck, and fair dice put it in the shaded band 19 times in 20. A handful of dice can fall any way, so they get no
        mark.
      </p>
    </div>
    <footer>${report.credit}</footer>
  </article>`;
  return { title: `${title}: battle report`, landscape: false, look: 'battle', body: body.source };
}
