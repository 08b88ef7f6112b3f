// A paper as one page of HTML, with its styles and fonts inside it, so that it needs to fetch nothing.
import battleStyles from './battle.css?raw';
import { html } from './html';
import type { Paper } from './layout';
import styles from './paper.css?raw';

const FONT_FILES = import.meta.glob<string>(
  [
    '../../node_modules/@fontsource/libre-caslon-text/files/*-latin{,-ext}-{400-normal,400-italic,700-normal}.woff2',
    '../../node_modules/@fontsource/source-sans-3/files/*-latin{,-ext}-{400,600}-normal.woff2',
  ],
  { query: '?inline', import: 'default', eager: true, exhaustive: true },
);

/** Faces that are described alike make one font, in which each supplies the letters that it has. The last is tried first. */
const FONTS = Object.entries(FONT_FILES)
  .sort(([a], [b]) => Number(b.includes('-ext-')) - Number(a.includes('-ext-')))
  .map(([file, url]) => {
    const [, family = '', weight = '', style = ''] = /files\/(.+)-latin.*-(\d+)-(\w+)\.woff2$/.exec(file) ?? [];
    return `@font-face { font-family: '${family.replaceAll('-', ' ')}'; font-weight: ${weight}; font-style: ${style}; src: url(${url}); }`;
  });

/** Every character is escaped, so none can end the string or the style sheet. */
const cssString = (text: string): string =>
  `"${Array.from(text, (mark) => `\\${mark.codePointAt(0)?.toString(16) ?? ''} `).join('')}"`;

/** The page may load nothing that is not inside it, and runs no script. */
export const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; base-uri 'none'";

export function pageOf({ title, look, body }: Paper): string {
  const foot = `@page { @bottom-left { content: ${cssString(title)}; } }`;
  const css = [...FONTS, styles, look ? battleStyles : '', foot].join('\n');
  const head = html`<meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title}</title>`;
  return `<!doctype html><html lang="en">${head.source}<style>${css}</style><body>${body}`;
}
