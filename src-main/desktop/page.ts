import { readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { protocol, type ProtocolResponse } from 'electron';

// A scheme of our own, because under file: the policy's 'self' would mean every file on the disk.
export const SCHEME = 'muster';
export const SITE = `${SCHEME}://app/`;

export const PAGE_URL = `${SITE}index.html`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  // Radix adds <style> elements.
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

export function isOwnUrl(url: string): boolean {
  return url.startsWith(SITE);
}

/** Electron accepts this only before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built renderer, and nothing outside its folder. */
export function servePage(rendererDir: string): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- `handle` loads Node's fetch, which delays the launch.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => answer(respond(rendererDir, url)));
}

function respond(rendererDir: string, url: string): ProtocolResponse {
  const refusal = (statusCode: number): ProtocolResponse => ({ statusCode, data: Buffer.alloc(0) });
  try {
    const file = join(rendererDir, decodeURIComponent(new URL(url).pathname));
    if (!file.startsWith(rendererDir + sep)) return refusal(403);
    return {
      data: readFileSync(file),
      headers: {
        'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    };
  } catch {
    return refusal(404);
  }
}
