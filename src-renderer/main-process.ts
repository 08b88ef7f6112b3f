// The page's end of the bridge.
import { PUSH_EVENT, REPLY_EVENT } from '@shared/protocol/bridge';
import type { Replies, Reply, Request } from '@shared/protocol/requests';

const replies = new Map<number, unknown>();
const listeners = new Set<(message: unknown) => void>();
let tickets = 0;

/** Called once, before anything is asked. */
export function connect(): void {
  window.addEventListener(REPLY_EVENT, (event) => {
    const { ticket, reply } = (event as CustomEvent<{ ticket: number; reply: unknown }>).detail;
    replies.set(ticket, reply);
  });
  window.addEventListener(PUSH_EVENT, (event) => {
    // Each reading of it would make another copy.
    const { detail } = event as CustomEvent<unknown>;
    for (const listener of [...listeners]) listener(detail);
  });
}

/** Returns the function that stops listening. */
export function onPush(listener: (message: unknown) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Rejects with the main process's own words for what went wrong. */
export async function ask<Asked extends Request>(request: Asked): Promise<Replies[Asked['type']]> {
  const ticket = ++tickets;
  await window.muster.request(request, ticket);
  const reply = replies.get(ticket) as Reply<Replies[Asked['type']]>;
  replies.delete(ticket);
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}
