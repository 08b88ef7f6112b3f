import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { TopBar } from './ui/TopBar';

/** A screen whose code is fetched when it is first opened. */
export function lazily<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = <TopBar />,
): ComponentType<Props> {
  const Screen = lazy(async () => ({ default: await load() }));
  return function Lazily(props: Props): ReactNode {
    return (
      <Suspense fallback={meanwhile}>
        <Screen {...props} />
      </Suspense>
    );
  };
}
