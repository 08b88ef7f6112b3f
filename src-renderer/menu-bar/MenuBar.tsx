// The page's side of the menu bar: the commands that work on every screen, and the reason when one cannot act.
import { useEffect, useState, type ReactNode } from 'react';
import type { MenuCommand } from '@shared/protocol/bridge';
import { showKeys, showRule, showSettings, stepTextScale, toggleMute, useApp } from '../app-state';
import { hearMenuBar, useCommands } from '../commands';
import { Dialog } from '../ui/Dialog';
import { useLeaving } from './leaving';
import './menu-bar.css';

const REMARK_MILLISECONDS = 3500;

const NO_TABLE = 'There is no table on this screen.';

const REASONS: Partial<Record<MenuCommand, string>> = {
  undo: 'There is nothing to undo on this screen.',
  redo: 'There is nothing to redo on this screen.',
  concede: 'You can concede only while you are playing a battle.',
  'zoom-in': NO_TABLE,
  'zoom-out': NO_TABLE,
  fit: NO_TABLE,
};

export function MenuBar(): ReactNode {
  // An object, so that the same words said twice stay up afresh.
  const [remark, setRemark] = useState<{ text?: string }>({});
  const say = (text: string): void => setRemark({ text });
  const { commands, question } = useLeaving(say);
  useCommands(
    {
      ...commands,
      settings: showSettings,
      keys: showKeys,
      rulebook: () => showRule(null),
      'text-larger': () => stepTextScale(1),
      'text-smaller': () => stepTextScale(-1),
      mute() {
        toggleMute();
        say(useApp.getState().settings.muted ? 'Sound is off.' : 'Sound is on.');
      },
    },
    true,
  );
  useEffect(
    () => hearMenuBar((command, dialog) => setRemark({ text: dialog ? 'Close the dialog first.' : REASONS[command] })),
    [],
  );
  useEffect(() => {
    if (!remark.text) return;
    const timer = setTimeout(() => setRemark({}), REMARK_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [remark]);
  return (
    <>
      <div className="menu-remark" aria-live="polite">
        {remark.text && <p className="paper">{remark.text}</p>}
      </div>
      {question && (
        <Dialog
          title="Leave this screen?"
          onClose={question.stay}
          buttons={[
            { label: 'Leave', onPress: question.leave },
            { label: 'Stay', primary: true, onPress: question.stay },
          ]}
        >
          <p>{question.loss}</p>
        </Dialog>
      )}
    </>
  );
}
