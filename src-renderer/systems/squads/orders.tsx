// The row of orders under the table.
import { ArrowRight, Check, Crosshair, LogOut, Swords } from 'lucide-react';
import type { Action } from '@shared/systems/squads/actions';
import { REACTION } from '@shared/systems/squads/tables';
import type { DecisionKind, SquadsPreview } from '@shared/systems/squads/view';
import { counted, lengthText, percent } from '@shared/wording';
import { doing, refusing, type Order } from '../../play/desk';
import { taking } from '../../play/orders';
import { confirmTool } from '../../play/tools/confirm';
import { moveTool } from '../../play/tools/move';
import { attackTool } from './tools/attack';
import { moverOf } from './tools/move';
import { canFire, isFresh, optionsOf, type Desk, type SquadsTypes } from './tools/tool';

const NOT_NOW = refusing('S2.1', 'Orders are given on your cards, and in reaction to the enemy’s.');
const NO_SQUAD = refusing('S2.1', 'Select one of the squads that glow.');
const NOT_YET = refusing('T4.1', 'The battle has not begun.');

const ENDINGS: Record<DecisionKind, string> = {
  deploy: 'Ready',
  orders: 'End card',
  reserve: 'Keep the reserve',
  react: 'Pass',
};

/** A shot on a card is free, so he is warned of losing one. A reaction costs, and one key passes it. */
function end(desk: Desk): void {
  const gesture = doing<Action>({ type: 'end' });
  const loaded =
    desk.decision === 'orders' && [...desk.selection, ...desk.orderable].find((squad) => canFire(desk, squad));
  if (!loaded) {
    desk.commit(gesture);
    return;
  }
  desk.select([loaded.id]);
  desk.take(confirmTool('end', 'E', gesture, `${loaded.name} could still fire. End the card anyway?`));
}

const isDone = (desk: Desk): boolean =>
  desk.decision === 'reserve'
    ? desk.options.suggested.length === 0
    : !desk.orderable.some((squad) => canFire(desk, squad) || isFresh(desk, squad));

/** The buttons give the odds of the attack that is being previewed, or else those of the best. */
export function ordersOf(desk: Desk | null, preview?: SquadsPreview | null): Order<SquadsTypes>[] {
  const squad = desk?.selection[0];
  const can = squad && optionsOf(desk, squad);
  const unfit = !desk || desk.decision === 'reserve' ? NOT_NOW : can ? null : NO_SQUAD;
  const unready = desk?.decision === 'deploy' ? NOT_YET : unfit;
  const [shot] = can?.fire === null ? can.targets : [];
  const [charge] = can?.charges ?? [];
  const aimed = can?.targets.find(({ target }) => target === preview?.shot?.target && !preview.move) ?? shot;
  const closing = can?.charges.find(({ target }) => target === preview?.melee?.target) ?? charge;
  const price = desk?.decision === 'react' ? ` · 1 RP · ${REACTION.arrivesOn}%` : '';
  const exit: Order<SquadsTypes> = {
    tool: 'exit',
    key: 'X',
    label: 'Leave the table',
    icon: <LogOut />,
    refusal: null,
    give: taking((_, { id, name }) =>
      confirmTool(
        'exit',
        'X',
        doing<Action>({ type: 'exit', squad: id }),
        `Press Enter to take ${name} off by the exit.`,
      ),
    ),
  };
  return [
    {
      tool: 'move',
      key: 'M',
      label: 'Move',
      icon: <ArrowRight />,
      detail: !unready && can?.move === null ? lengthText(can.reach) + price : undefined,
      refusal: unfit ?? can?.move ?? null,
      give: taking((now, selected) => moveTool(now, moverOf(now, selected))),
    },
    {
      tool: 'fire',
      key: 'V',
      label: 'Fire',
      icon: <Crosshair />,
      detail: shot && aimed && counted(aimed.count, 'die', 'dice') + price,
      likeliest: true,
      refusal: unready ?? can?.fire ?? null,
      give: taking((now, selected) => shot && attackTool(now, 'fire', selected, shot.target)),
    },
    {
      tool: 'charge',
      key: 'C',
      label: 'Charge',
      icon: <Swords />,
      detail: closing && `${percent(closing.wins)} to win`,
      refusal: unready ?? can?.charge ?? null,
      give: taking((now, selected) => charge && attackTool(now, 'charge', selected, charge.target)),
    },
    ...(!unready && can?.exit === null ? [exit] : []),
    {
      tool: 'end',
      key: 'E',
      label: ENDINGS[desk?.decision ?? 'orders'],
      icon: <Check />,
      likeliest: desk ? isDone(desk) : false,
      refusal: desk ? null : NOT_NOW,
      give: end,
    },
  ];
}
