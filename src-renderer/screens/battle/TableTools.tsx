import {
  BookOpen,
  Dices,
  FastForward,
  Flag,
  Gauge,
  History,
  Keyboard,
  Lightbulb,
  Maximize,
  Rabbit,
  Redo2,
  Ruler,
  ScrollText,
  Settings,
  Snail,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { nth } from '@shared/lists';
import { SPEEDS } from '@shared/protocol/settings';
import type { Table } from '@shared/scenario/terrain';
import { changeSettings, showError, showKeys, showRule, showSettings, useApp } from '../../app-state';
import { ask } from '../../main-process';
import { useMuteButton } from '../../sound/mute-button';
import { Button, type ButtonProps } from '../../ui/Button';
import type { Session } from './session';
import { useStage } from './stage';
import './table-tools.css';

export const NO_UNDO =
  'Nothing to undo. It reaches back only to the last roll or card, or a move that could have found a hidden enemy.';

const PLAYING = 'Let this play out first, or skip it.';

const SPEED_ICONS = { slow: <Snail />, normal: <Gauge />, fast: <Rabbit />, off: <FastForward /> };

/** It starts on the selected unit, so that it can be worked from the keyboard. */
export function toggleRuler({ width, height }: Table): void {
  const { tape, scene } = useStage.getState();
  const to = scene.stands.find(({ mark }) => mark === 'selected')?.pose.at ?? [width / 2, height / 2];
  useStage.setState({ tape: tape ? null : { from: null, to, laid: false } });
}

export function TableTools({
  session,
  table,
  onBriefing,
  onReplay,
  onConcede,
}: {
  session: Session;
  table: Table;
  onBriefing: () => void;
  onReplay: () => void;
  onConcede: () => void;
}): ReactNode {
  const update = useStore(session.store, (state) => state.update);
  const playing = useStore(session.store, (state) => state.playing);
  const measuring = useStage((stage) => stage.tape !== null);
  const { undo, redo } = useStage((stage) => stage.drafting);
  const mayHint = useStage((stage) => stage.onHint !== undefined);
  const speed = useApp((app) => app.settings.speed);
  const mute = useMuteButton();
  if (!update) return null;
  const faster = nth(SPEEDS, (SPEEDS.indexOf(speed) + 1) % SPEEDS.length);
  const tools: ButtonProps[] = [
    {
      label: 'Undo',
      shortcut: 'Ctrl+Z',
      icon: <Undo2 />,
      barred: playing ? PLAYING : undo || update.canUndo ? null : NO_UNDO,
      onPress: undo ?? (() => session.send('battle.undo')),
    },
    {
      label: 'Redo',
      shortcut: 'Ctrl+Shift+Z',
      icon: <Redo2 />,
      barred: playing ? PLAYING : redo || update.canRedo ? null : 'Nothing to redo.',
      onPress: redo ?? (() => session.send('battle.redo')),
    },
    {
      label: 'Hint',
      shortcut: 'I',
      icon: <Lightbulb />,
      barred: mayHint ? null : 'A hint can be had when it is your move.',
      onPress: () => useStage.getState().onHint?.(),
    },
    { label: 'Ruler', shortcut: 'R', icon: <Ruler />, pressed: measuring, onPress: () => toggleRuler(table) },
    { label: 'Fit the table', shortcut: '0', icon: <Maximize />, onPress: () => session.table.current?.fit() },
    {
      label: 'Animation speed',
      detail: speed,
      icon: SPEED_ICONS[speed],
      onPress: () => changeSettings({ speed: faster }),
    },
    mute,
    {
      label: 'Roll my own dice',
      icon: <Dices />,
      pressed: update.terms.ownDice ?? false,
      onPress: () =>
        void ask({ type: 'battle.own-dice', battle: session.battle, on: !update.terms.ownDice }).catch(showError),
    },
    {
      label: 'Replay',
      icon: <History />,
      barred: update.handOver ? 'Hand the table over first.' : playing ? PLAYING : null,
      onPress: onReplay,
    },
    { label: 'Briefing', shortcut: 'B', icon: <ScrollText />, onPress: onBriefing },
    { label: 'Rules', shortcut: 'F1', icon: <BookOpen />, onPress: () => showRule(null) },
    { label: 'Keys', shortcut: '?', icon: <Keyboard />, onPress: showKeys },
    { label: 'Settings', shortcut: 'Ctrl+,', icon: <Settings />, onPress: showSettings },
    { label: 'Concede', icon: <Flag />, barred: update.view.verdict && 'The battle is over.', onPress: onConcede },
  ];
  return (
    <div className="table-tools row" role="region" aria-label="Tools">
      {tools.map((tool) => (
        <Button key={tool.label} small iconOnly {...tool} />
      ))}
    </div>
  );
}
