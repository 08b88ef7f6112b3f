import type { ReactNode } from 'react';
import type { Source } from '@shared/protocol/requests';
import { Button } from '../ui/Button';
import { printMap } from './print-map';
import { useMaking } from './use-making';

export function PrintMap({ source, barred }: { source: Source; barred?: string | null }): ReactNode {
  const { make, notice } = useMaking('The map');
  return (
    <>
      <Button label="Print map" barred={barred} onPress={() => make((onProgress) => printMap(source, onProgress))} />
      {notice}
    </>
  );
}
