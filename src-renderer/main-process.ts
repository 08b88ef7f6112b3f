// The page's end of the bridge.
import { PUSH_EVENT, REPLY_EVENT } from '@shared/protocol/bridge';
import type { Alarm, Condition, RecoveryRequest } from '@shared/protocol/recovery';
import type { Replies, Reply, Request } from '@shared/protocol/requests';

const replies = new Map<number, unknown>();
const listeners = new Set<(message: unknown) => void>();
let alarmed: ((alarm: Alarm) => void) | undefined;
let tickets = 0;

const isAlarm = (message: unknown): message is Alarm => (Object(message) as Partial<Alarm>).type === 'alarm';

/** Called once, before anything is asked. */
export function connect(): void {
  window.addEventListener(REPLY_EVENT, (event) => {
    const { ticket, reply } = (event as CustomEvent<{ ticket: number; reply: unknown }>).detail;
    replies.set(ticket, reply);
  });
  window.addEventListener(PUSH_EVENT, (event) => {
    // Each reading of it would make another copy.
    const { detail } = event as CustomEvent<unknown>;
    if (isAlarm(detail)) alarmed?.(detail);
    else for (const listener of [...listeners]) listener(detail);
  });
}

/** Returns the function that stops listening. */
export function onPush(listener: (message: unknown) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function onAlarm(listener: (alarm: Alarm) => void): void {
  alarmed = listener;
}

/** Rejects with the main process's own words for what went wrong. */
export const ask = <Asked extends Request>(request: Asked): Promise<Replies[Asked['type']]> => send(request);

export const askAboutRecovery = (type: RecoveryRequest): Promise<Condition> => send({ type });

async function send<Value>(request: object): Promise<Value> {
  const ticket = ++tickets;
  await window.muster.request(request, ticket);
  const reply = replies.get(ticket) as Reply<Value>;
  replies.delete(ticket);
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}
