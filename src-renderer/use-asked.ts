import { useEffect, useState } from 'react';
import type { Replies, Request } from '@shared/protocol/requests';
import { showError } from './app-state';
import { ask } from './main-process';

/** The latest reply to a request, which is asked again whenever it or `generation` changes. */
export function useAsked<Asked extends Request>(request: Asked, generation = 0): Replies[Asked['type']] | undefined {
  const [reply, setReply] = useState<Replies[Asked['type']]>();
  const asked = JSON.stringify(request);
  useEffect(() => {
    let wanted = true;
    ask(JSON.parse(asked) as Asked).then((value) => wanted && setReply(value), showError);
    return () => {
      wanted = false;
    };
  }, [asked, generation]);
  return reply;
}
