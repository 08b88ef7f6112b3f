import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { test as base, expect } from './app';

const test = base.extend<{ server: { url: string; connections: () => number } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    let connections = 0;
    const server = createServer((_request, response) => response.end('reached'));
    server.on('connection', () => connections++);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, connections: () => connections });
    server.closeAllConnections();
    server.close();
  },
});

test('the window is sandboxed and isolated, and the page has only the bridge', async ({ launch }) => {
  const { app, page } = await launch();
  const window = await app.browserWindow(page);
  expect(await window.evaluate(({ webContents }) => webContents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });
  expect(await app.evaluate(({ session }) => session.defaultSession.isSpellCheckerEnabled())).toBe(false);
  expect(await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in globalThis))).toEqual([]);
  expect(await page.evaluate('Object.keys(window.muster).sort()')).toEqual(['onPush', 'request']);
});

test('the policy blocks inline script and eval', async ({ launch }) => {
  const { page, takeErrors } = await launch();
  await page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'document.body.dataset.ran = "yes"';
    document.head.append(script);
  });
  expect(await page.evaluate(() => document.body.dataset.ran)).toBeUndefined();
  await expect.poll(() => takeErrors().join()).toContain('inline script');

  const evaluation = page.evaluate(async () => {
    // The debugger's own call is exempt from the policy, so leave it first.
    await new Promise((resolve) => setTimeout(resolve));
    return eval('1 + 1');
  });
  await expect(evaluation).rejects.toThrow('EvalError');
});

test('the page can neither navigate nor open a window', async ({ launch, server }) => {
  const { app, page } = await launch();
  const home = page.url();
  for (const url of [server.url, `${home}?elsewhere`]) {
    expect(await page.evaluate((target) => window.open(target) === null, url)).toBe(true);
    const refused = await app.evaluate(({ BrowserWindow }, target) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      return new Promise((resolve) => {
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(target)}`);
      });
    }, url);
    expect(refused).toBe(true);
  }
  expect(await page.evaluate(() => location.href)).toBe(home);
  expect(app.windows()).toHaveLength(1);
  expect(server.connections()).toBe(0);
});

test('no request reaches the network', async ({ launch, server }) => {
  const { app, page, takeErrors } = await launch();
  await expect(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), server.url)).rejects.toThrow('Failed to fetch');
  // The page's policy does not bind the session, so this meets the request filter itself.
  const fromSession = app.evaluate(({ session }, url) => session.defaultSession.fetch(url), server.url);
  await expect(fromSession).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  expect(takeErrors().join()).toContain('Content Security Policy');
  expect(server.connections()).toBe(0);

  await fetch(server.url);
  expect(server.connections()).toBe(1);
});

test('only the built page is served', async ({ launch }) => {
  const { app } = await launch();
  const status = (path: string) =>
    app.evaluate(async ({ net }, url) => (await net.fetch(url)).status, `muster://app/${path}`);
  expect(await status('index.html')).toBe(200);
  expect(await status('absent.js')).toBe(404);
  expect(await status('..%2Fmain%2Findex.js')).toBe(403);
});

test('permissions are denied', async ({ launch }) => {
  const { page } = await launch();
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  expect(await page.evaluate(async () => (await navigator.permissions.query({ name: 'camera' })).state)).toBe('denied');
});

test('a request from any other window is refused', async ({ launch }) => {
  const { app, page, takeErrors } = await launch();
  const answer = await app.evaluate(
    async ({ BrowserWindow }, { url, preload }) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL(url);
      return other.webContents.executeJavaScript('window.muster.request({}).catch((error) => error.message)');
    },
    // A file that is not the page, which would send requests of its own.
    { url: new URL('absent.js', page.url()).href, preload: join(import.meta.dirname, '../../out/preload/index.cjs') },
  );
  expect(answer).toContain('Only the game window may send requests.');
  takeErrors();
});
