import { FolderOpen } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Written } from '@shared/protocol/sources';
import { MOST_MEGABYTES } from '@shared/scenario/file-size';
import { goTo, showError } from '../app-state';
import { ask } from '../main-process';
import { Button } from '../ui/Button';

/** The page sends the bytes and never a path, so it cannot make the main process read a file. */
async function sourceOf(file: File): Promise<Written> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name}: too big for a scenario: over ${MOST_MEGABYTES} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return {
    kind: 'file',
    name: file.name,
    base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
  };
}

async function setUp(source: Written): Promise<void> {
  // A broken file is refused here, and the player stays at home.
  await ask({ type: 'scenario.brief', source, side: null });
  goTo({ name: 'set-up', source });
}

interface OpenScenarioProps {
  label?: string;
  small?: boolean;
  onOpen?: typeof setUp;
}

export function OpenScenario({ label = 'Open a scenario file', small, onOpen = setUp }: OpenScenarioProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button small={small} icon={<FolderOpen />} label={label} onPress={() => chooser.current?.click()} />
      <input
        ref={chooser}
        hidden
        type="file"
        accept=".json"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) sourceOf(file).then(onOpen).catch(showError);
          // Or the same file, once mended, could not be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
