import { app, type BrowserWindow, type IpcMainInvokeEvent, type Session } from 'electron';
import { isOwnUrl } from './page';

/** Keeps every page where it is. Call it before the app is ready. */
export function confinePages(): void {
  // DNS prefetch and WebRTC go round the request filter.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.on('web-contents-created', (_event, contents) => {
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

/** Denies every permission, and every request for anything but the app's own files. */
export function confineSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.setDevicePermissionHandler(() => false);
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isOwnUrl(url) }));
  // With a language set, Chromium fetches its dictionary even though the checker is off.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
}

export function isFromMainFrame({ senderFrame }: IpcMainInvokeEvent, window: BrowserWindow): boolean {
  return !window.isDestroyed() && senderFrame === window.webContents.mainFrame && isOwnUrl(senderFrame.url);
}
