import { Tooltip } from 'radix-ui';
import { useLayoutEffect, type ReactNode } from 'react';
import { useApp } from './app-state';
import { MenuBar } from './menu-bar/MenuBar';
import { useRest } from './rest-loader';
import { Home } from './screens/Home';
import { applySettings } from './settings/apply';
import { ErrorDialog, SafetyNet } from './ui/Errors';

export function App(): ReactNode {
  const { screen, help, settings } = useApp();
  const rest = useRest();
  useLayoutEffect(() => applySettings(settings), [settings]);
  return (
    <Tooltip.Provider delayDuration={250} disableHoverableContent>
      <SafetyNet key={screen.name}>{screen.name === 'home' ? <Home /> : rest?.screenFor(screen)}</SafetyNet>
      {help?.name === 'keys' && rest && <rest.Keys />}
      {help?.name === 'rulebook' && rest && <rest.Rulebook rule={help.rule} />}
      {help?.name === 'settings' && rest && <rest.SettingsDialog />}
      <MenuBar />
      <ErrorDialog />
    </Tooltip.Provider>
  );
}
