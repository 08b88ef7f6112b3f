// The row of orders under the table, and those on a unit's card.
import { ArrowRight, Check, ChevronsRight, CornerUpLeft, Crosshair, Flag, Swords, Undo } from 'lucide-react';
import type { Action } from '@shared/systems/will-to-fight/actions';
import { FREE_TURN } from '@shared/systems/will-to-fight/tables';
import { isUnlimbered } from '@shared/systems/will-to-fight/units';
import type { SpecialName } from '@shared/systems/will-to-fight/view';
import { lengthText } from '@shared/wording';
import { doing, refusing, type Order as OrderOf } from '../../play/desk';
import { taking } from '../../play/orders';
import { confirmTool } from '../../play/tools/confirm';
import { moveTool } from '../../play/tools/move';
import { aboutFaceTool, turnTool } from '../../play/tools/turn';
import { chargeTool, shootTool } from './tools/attack';
import { moverOf, turnerOf } from './tools/move';
import { optionsOf, type Desk, type WillToFightTypes } from './tools/tool';
import { canMove, canShoot, declaredOf, nextToAct } from './tools/turn-order';

type Order = OrderOf<WillToFightTypes>;

const NOT_NOW = refusing('W1.2', 'Orders are given in your own turn.');
const NO_UNIT = refusing('W2.1', 'Select one of your units.');

const SPECIALS: Record<SpecialName, readonly [key: string, label: string, deed: string]> = {
  cross: ['X', 'Cross', 'cross the obstacle'],
  enter: ['G', 'Go in', 'enter the building'],
  leave: ['O', 'Go out', 'leave the building'],
  'go-up': ['U', 'Upstairs', 'go up a floor'],
  'go-down': ['D', 'Downstairs', 'go down a floor'],
  limber: ['L', 'Limber', 'limber up'],
  unlimber: ['L', 'Unlimber', 'unlimber'],
  'fall-back': ['F', 'Fall back', 'fall back'],
  exit: ['T', 'Leave the table', 'leave the table'],
  flank: ['F', 'Flank march', 'march round a flank'],
  baseline: ['H', 'Hold at baseline', 'wait behind the baseline'],
  recall: ['O', 'Recall', 'come back onto the table'],
};

/** An order that needs no aim: it is shown, and then confirmed. */
const showing = (tool: string, key: string, deed: string, action: (unit: string) => Action): Order['give'] =>
  taking((_, { id, name }) =>
    confirmTool(tool, key, doing(action(id)), `Press Enter, or ${key} again, to have ${name} ${deed}.`),
  );

/** Setting up costs nothing and can be undone, so there they are carried out at once. */
export function specialOrders(desk: Desk | null): Order[] {
  const unit = desk?.selection[0];
  return (unit ? (optionsOf(desk, unit)?.special ?? []) : []).map(({ name, action, refusal }) => {
    const [key, label, deed] = SPECIALS[name];
    const atOnce = (now: Desk): void => now.commit(doing(action));
    return {
      tool: name,
      key,
      label,
      refusal,
      give: desk?.decision === 'deploy' ? atOnce : showing(name, key, deed, () => action),
    };
  });
}

function endTurn(desk: Desk): void {
  const gesture = doing<Action>({ type: 'end' });
  const loaded = desk.orderable.find((unit) => canShoot(desk, unit));
  if (declaredOf(desk) > 0) {
    desk.take(
      confirmTool('end', 'E', gesture, 'Your charges will go in, and nothing else will move or shoot. End the turn?'),
    );
  } else if (loaded && desk.decision === 'orders') {
    desk.select([loaded.id]);
    desk.take(confirmTool('end', 'E', gesture, `${loaded.name} could still shoot. End the turn anyway?`));
  } else desk.commit(gesture);
}

const SEND_IN: Order = {
  tool: 'send-in',
  key: 'S',
  label: 'Send in charges',
  icon: <ChevronsRight />,
  likeliest: true,
  refusal: null,
  give: (desk) => desk.commit(doing({ type: 'send-in-charges' })),
};

/** While setting up, the special orders take the place of those for fighting. */
export function mainOrders(desk: Desk | null): Order[] {
  const unit = desk?.selection[0];
  const can = unit && optionsOf(desk, unit);
  const deploying = desk?.decision === 'deploy';
  const declared = desk !== null && declaredOf(desk) > 0;
  const bar = (deed: 'move' | 'turn' | 'shoot' | 'charge' | 'rally'): Order['refusal'] =>
    can ? can[deed] : desk ? NO_UNIT : NOT_NOW;
  const [[target], [charged]] = [can?.targets ?? [], can?.charges ?? []];
  const fighting: Order[] = [
    {
      tool: 'charge',
      key: 'C',
      label: 'Charge',
      icon: <Swords />,
      likeliest: !declared && can?.promising,
      refusal: bar('charge'),
      give: taking((now, selected) => charged && chargeTool(now, selected, charged)),
    },
    {
      tool: 'shoot',
      key: 'V',
      label: 'Shoot',
      icon: <Crosshair />,
      likeliest: unit && (!canMove(desk, unit) || unit.indoors !== null),
      refusal: bar('shoot'),
      give: taking((now, selected) => target && shootTool(now, selected, target)),
    },
    declared
      ? SEND_IN
      : {
          tool: 'rally',
          key: 'Y',
          label: 'Rally',
          icon: <Flag />,
          refusal: bar('rally'),
          give: showing('rally', 'Y', 'rally', (id) => ({ type: 'rally', unit: id })),
        },
  ];
  const free = unit && isUnlimbered(unit) ? 'or move' : unit?.type === 'skirmishers' ? 'free' : `${FREE_TURN}° free`;
  return [
    {
      tool: 'move',
      key: 'M',
      label: 'Move',
      icon: <ArrowRight />,
      detail: can && !can.move && !deploying && !unit.indoors ? lengthText(can.reach) : undefined,
      refusal: bar('move'),
      give: taking((now, selected) => moveTool(now, moverOf(selected))),
    },
    {
      tool: 'turn',
      key: 'W',
      label: 'Turn',
      icon: <CornerUpLeft />,
      detail: can && !deploying ? free : undefined,
      refusal: bar('turn'),
      give: taking((_, selected) => turnTool(turnerOf(selected))),
    },
    {
      tool: 'about-face',
      key: 'A',
      label: 'About face',
      icon: <Undo />,
      refusal: bar('turn'),
      give: taking((_, selected) => aboutFaceTool(selected.name, turnerOf(selected).gestureOf(180))),
    },
    ...(deploying ? specialOrders(desk) : fighting),
    {
      tool: 'end',
      key: 'E',
      label: deploying ? 'Ready' : 'End turn',
      icon: <Check />,
      likeliest: deploying || (desk !== null && !declared && !nextToAct(desk)),
      refusal: desk ? desk.options.end : NOT_NOW,
      give: endTurn,
    },
  ];
}
