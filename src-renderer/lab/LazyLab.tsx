// The lab's code is fetched when it is first opened.
import { lazy, Suspense, type ReactNode } from 'react';
import { TopBar } from '../ui/TopBar';
import type { Opening } from './LabScreen';

const LabScreen = lazy(async () => ({ default: (await import('./LabScreen')).LabScreen }));

export function LazyLab(opening: Opening): ReactNode {
  return (
    <Suspense fallback={<TopBar />}>
      <LabScreen {...opening} />
    </Suspense>
  );
}
