// The page's end of the bridge.
import { readPush, type Push } from '@shared/protocol/pushes';
import type { Replies, Reply, Request } from '@shared/protocol/requests';

/** Rejects with the main process's own words for what went wrong. */
export async function ask<Asked extends Request>(request: Asked): Promise<Replies[Asked['type']]> {
  const reply = (await window.muster.request(request)) as Reply<Replies[Asked['type']]>;
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}

/** Returns the function that stops listening. */
export const listen = (listener: (push: Push) => void): (() => void) =>
  window.muster.onPush((message) => listener(readPush(message)));
