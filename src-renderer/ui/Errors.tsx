import { Component, type ReactNode } from 'react';
import { goHome, showError, useApp } from '../app-state';
import { putOffRecovery, useCondition } from '../recovery/condition';
import { Button } from './Button';
import { Dialog } from './Dialog';

export function ErrorDialog(): ReactNode {
  const error = useApp((app) => app.error);
  const inBattle = useApp((app) => app.screen.name === 'battle');
  const damaged = useCondition(({ mishap }) => mishap !== null);
  if (error === null) return null;
  const close = (): void => useApp.setState({ error: null });
  const withRecovery = [
    { label: 'Recover your saved games…', onPress: () => putOffRecovery(false) },
    { label: 'Close', shortcut: 'Esc', onPress: close },
  ];
  return (
    <Dialog title="That could not be done" onClose={close} buttons={damaged ? withRecovery : undefined}>
      <p className="fault">{error}</p>
      <p>Nothing has been changed.{inBattle && ' Every saved battle stands as it did after its last action.'}</p>
    </Dialog>
  );
}

/** Keeps a screen that fails to draw from leaving the window blank. */
export class SafetyNet extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    showError(error);
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <header className="topbar">
        <div>This screen could not be shown.</div>
        <div>
          <Button small label="Home" onPress={goHome} />
        </div>
      </header>
    );
  }
}
