import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import { PUSH_CHANNEL, PUSH_EVENT, REPLY_EVENT, REQUEST_CHANNEL, type Bridge } from '@shared/protocol/bridge';

const announce = (type: string, detail: unknown): void => void window.dispatchEvent(new CustomEvent(type, { detail }));

ipcRenderer.on(PUSH_CHANNEL, (_event, message: unknown) => announce(PUSH_EVENT, message));

const bridge: Bridge = {
  async request(message, ticket) {
    const reply: unknown = await ipcRenderer.invoke(REQUEST_CHANNEL, message);
    if (ticket === undefined) return reply;
    announce(REPLY_EVENT, { ticket, reply });
    return undefined;
  },
  onPush(listener) {
    // The event would hand the page ipcRenderer itself.
    const relay = (_event: IpcRendererEvent, message: unknown): void => listener(message);
    ipcRenderer.on(PUSH_CHANNEL, relay);
    return () => {
      ipcRenderer.off(PUSH_CHANNEL, relay);
    };
  },
};

contextBridge.exposeInMainWorld('muster', bridge);
