// The page's end of the bridge.
import type { Replies, Reply, Request } from '@shared/protocol/requests';

/** Rejects with the main process's own words for what went wrong. */
export async function ask<Asked extends Request>(request: Asked): Promise<Replies[Asked['type']]> {
  const reply = (await window.muster.request(request)) as Reply<Replies[Asked['type']]>;
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}
