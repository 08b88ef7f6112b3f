// The real game, killed once in each pastime. `kills.test.ts` runs this.
import { expect, test } from '../e2e/app';
import { Inquest } from './inquest';
import { mailbox, PASTIMES, playOn } from './tireless-player';

test('the real game loses nothing to a kill', async ({ launch }) => {
  let inquest;
  for (const number of PASTIMES.keys()) {
    const { app, page, dataDir } = await launch({ dataDir: inquest?.dataDir });
    inquest ??= new Inquest(dataDir);
    await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible({ timeout: 60_000 });
    const pushes = mailbox();
    await page.exposeFunction('overhear', (json) => pushes.post(JSON.parse(json)));
    await page.evaluate(() => void window.muster.onPush((push) => window['overhear'](JSON.stringify(push))));
    const pid = await app.evaluate(() => process.pid);
    const exited = new Promise((resolve) => app.process().once('exit', resolve));
    let killed = false;
    const { pastime, seed, tell } = inquest.life(number, () => (killed = process.kill(pid, 'SIGKILL')));
    async function ask(type, fields) {
      const send = async (json) => JSON.stringify(await window.muster.request(JSON.parse(json)));
      const { ok, value, error } = JSON.parse(await page.evaluate(send, JSON.stringify({ type, ...fields })));
      if (!ok) throw new Error(`${type}: ${error}`);
      return value;
    }
    const playing = playOn({ ask, nextPush: pushes.next, tell }, pastime, seed).catch((error) => {
      if (!killed) throw error;
    });
    await Promise.race([playing, exited]);
    await exited;
    expect(killed).toBe(true);
    inquest.hold();
  }
  console.log(inquest.tally);
});
