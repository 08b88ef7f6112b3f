// The decisions that are a plain choice: F2.1's switch, F3.2 and F7.2; and the warning before ending a card.
import type { Action } from '@shared/systems/frontier/actions';
import { doing } from '../../../play/desk';
import { askingTool, confirmTool } from '../../../play/tools/confirm';
import { useStage } from '../../../screens/battle/stage';
import { evasionTool, victimTool } from '../individuals/questions';
import { commandName, leaderName, unitName } from '../names';
import type { Desk, FrontierTypes, Tool } from './tool';

interface Answer {
  label: string;
  action: Action;
}

const asking = (question: string, answers: Answer[], more: Partial<Tool> = {}): Tool => ({
  ...askingTool<FrontierTypes>(
    question,
    answers.map(({ label, action }) => ({ label, gesture: doing(action) })),
  ),
  ...more,
});

const MOST_BUTTONS = 4;

/** Null for a decision that is not one of these. */
export function questionTool({ view, options, decision, seat }: Desk): Tool | null {
  if (decision === 'evade' && view.evasion) return evasionTool(view, view.evasion);
  if (decision === 'choose-victim' && view.victims) return victimTool(view, view.victims);
  if (decision === 'choose-command') {
    const commands = view.commands.filter(({ id, side }) => side === seat && view.yetToAct.includes(id));
    const answers = commands.map(({ id }): Answer => ({
      label: commandName(view, id),
      action: { type: 'choose-command', command: id },
    }));
    const tool = asking('Choose the command for this card, or click one of its units.', answers, {
      point(now, { type, stand }) {
        const command = view.units.find(({ id }) => id === stand)?.command;
        if (type === 'up' && command) now.commit(doing({ type: 'choose-command', command }));
      },
    });
    return {
      ...tool,
      prompt: commands.length > MOST_BUTTONS ? `${tool.prompt} Or find one with Shift+N, and press C.` : tool.prompt,
      choices: (now) => tool.choices?.(now).slice(0, MOST_BUTTONS) ?? [],
      key(now, press) {
        const command = view.units.find(({ id }) => id === useStage.getState().selected?.[0])?.command;
        if (press.key !== 'c' || !command) return tool.key?.(now, press) ?? false;
        now.commit(doing({ type: 'choose-command', command }));
        return true;
      },
    };
  }
  if (decision === 'take-over') {
    const unit = options.takeOvers[0]?.unit ?? '';
    const several = options.takeOvers.some((choice) => choice.unit !== unit);
    const answers = options.takeOvers.toReversed().map((choice): Answer => ({
      label:
        leaderName(view, view.card?.command ?? '', choice.leader) +
        (several ? ` to ${unitName(view, choice.unit)}` : ''),
      action: { type: 'take-over', ...choice },
    }));
    const question = several ? 'Who takes over?' : `${unitName(view, unit)} has no leaders. Who takes it over?`;
    return asking(question, [...answers, { label: 'No one', action: { type: 'end' } }]);
  }
  if (decision !== 'follow-up') return null;
  const answers: Answer[] = [
    { label: 'Follow up', action: { type: 'follow-up' } },
    { label: 'Stay', action: { type: 'end' } },
  ];
  const question = `${unitName(view, view.followUp?.unit ?? '')} has won the melee, and may step into the enemy’s ground.`;
  return asking(question, answers, { gesture: doing({ type: 'follow-up' }) });
}

export function endCard(desk: Desk): void {
  const gesture = doing<Action>({ type: 'end' });
  // A unit in hiding holds its fire on purpose, card after card.
  const { units, hidden } = desk.options;
  const loaded = desk.orderable.find(
    ({ id }) => (units[id]?.fire === null || units[id]?.man?.shoot === null) && !hidden.includes(id),
  );
  if (!loaded) {
    desk.commit(gesture);
    return;
  }
  desk.select([loaded.id]);
  desk.take(
    confirmTool('end', 'E', gesture, `${unitName(desk.view, loaded.id)} could still fire. End the card anyway?`),
  );
}
