// Makes a PDF in a hidden window that has no script, no bridge, and a session that can load only the paper.
import { randomUUID } from 'node:crypto';
import { app, BrowserWindow, session, type Session } from 'electron';
import type { Paper } from '@main/papers/layout';
import { pageOf, POLICY } from '@main/papers/page';
import { SCHEME, SITE } from './page';
import { confineSession } from './security';

const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': POLICY,
};

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH'];

/** The pages that are being printed, by URL. */
const pages = new Map<string, string>();
let printRoom: Session | undefined;

function openPrintRoom(): Session {
  const room = session.fromPartition('papers');
  confineSession(room);
  room.protocol.handle(
    SCHEME,
    ({ url }) => new Response(pages.get(url), { status: pages.has(url) ? 200 : 404, headers: HEADERS }),
  );
  return room;
}

export async function pdfOf(paper: Paper): Promise<Uint8Array> {
  printRoom ??= openPrintRoom();
  const url = `${SITE}${randomUUID()}`;
  const window = new BrowserWindow({
    show: false,
    webPreferences: {
      session: printRoom,
      javascript: false,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  try {
    pages.set(url, pageOf(paper));
    await window.loadURL(url);
    return await window.webContents.printToPDF({
      landscape: paper.landscape,
      pageSize: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      printBackground: true,
    });
  } finally {
    pages.delete(url);
    if (!window.isDestroyed()) window.destroy();
  }
}
