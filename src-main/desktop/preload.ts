import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import { PUSH_CHANNEL, REQUEST_CHANNEL, type Bridge } from '@shared/protocol/bridge';

const bridge: Bridge = {
  request: (message) => ipcRenderer.invoke(REQUEST_CHANNEL, message),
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
