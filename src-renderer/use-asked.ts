import { useEffect, useState } from 'react';
import type { Replies, Request } from '@shared/protocol/requests';
import { showError } from './app-state';
import { ask } from './main-process';

const inHand = new Map<string, unknown>();

/** Has the reply ready for the first `useAsked` that wants it. */
export async function askAhead(request: Request): Promise<void> {
  inHand.set(JSON.stringify(request), await ask(request));
}

/** The latest reply to a request, which is asked again whenever it or `generation` changes. */
export function useAsked<Asked extends Request>(request: Asked, generation = 0): Replies[Asked['type']] | undefined {
  const asked = JSON.stringify(request);
  const [reply, setReply] = useState(inHand.get(asked) as Replies[Asked['type']] | undefined);
  useEffect(() => {
    if (inHand.delete(asked)) return;
    let wanted = true;
    ask(JSON.parse(asked) as Asked).then((value) => wanted && setReply(value), showError);
    return () => {
      wanted = false;
    };
  }, [asked, generation]);
  return reply;
}
