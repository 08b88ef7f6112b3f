// Loaded into the game and the bare window alike. It prints a line once `--until` is on the screen, and then quits.
const { app } = require('electron');

const shown = (selector) => `new Promise((resolve) => {
  const look = () => {
    if (!document.querySelector(${JSON.stringify(selector)}) || document.fonts.status !== 'loaded') requestAnimationFrame(look);
    else requestAnimationFrame(() => resolve(document.querySelectorAll(${JSON.stringify(selector)}).length));
  };
  requestAnimationFrame(look);
})`;

app.once('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    console.log(`shown ${await contents.mainFrame.executeJavaScript(shown(app.commandLine.getSwitchValue('until')))}`);
    app.quit();
  });
});
