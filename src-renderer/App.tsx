import { Tooltip } from 'radix-ui';
import { useLayoutEffect, type ReactNode } from 'react';
import { goHome, showKeys, showRule, stepTextScale, useApp } from './app-state';
import { useCommands } from './commands';
import { useRest } from './rest-loader';
import { Home } from './screens/Home';
import { ErrorDialog, SafetyNet } from './ui/Errors';

export function App(): ReactNode {
  const { screen, help, settings } = useApp();
  const rest = useRest();
  useLayoutEffect(() => {
    document.documentElement.style.fontSize = `${settings.textScale * 100}%`;
  }, [settings.textScale]);
  useCommands(
    {
      home: goHome,
      keys: showKeys,
      rulebook: () => showRule(null),
      'text-larger': () => stepTextScale(1),
      'text-smaller': () => stepTextScale(-1),
    },
    true,
  );
  return (
    <Tooltip.Provider delayDuration={250} disableHoverableContent>
      <SafetyNet key={screen.name}>{screen.name === 'home' ? <Home /> : rest?.screenFor(screen)}</SafetyNet>
      {help?.name === 'keys' && rest && <rest.Keys />}
      {help?.name === 'rulebook' && rest && <rest.Rulebook rule={help.rule} />}
      <ErrorDialog />
    </Tooltip.Provider>
  );
}
