// F8: the orders that only an individual has.
import { Binoculars, Crosshair, Focus, Hand, RotateCw, Target } from 'lucide-react';
import type { Refusal } from '@shared/protocol/battle';
import { MAN_COST, type Individual } from '@shared/systems/frontier/individuals';
import type { ManOptions, ShotOption } from '@shared/systems/frontier/view';
import { refusing, type Order } from '../../../play/desk';
import { taking } from '../../../play/orders';
import type { FrontierTypes } from '../tools/tool';
import { handTool, loadTool, lookTool, shootTool } from './tools';

const NO_LEADER = refusing('F8.6', 'No enemy leader is in his sight and range.');

const aimRefusal = (shot: ShotOption | undefined): Refusal | null =>
  shot && !('action' in shot.aimed) ? shot.aimed : null;

/** `unfit` is why he can do none of these, and stands wherever `can` is missing. */
export function ordersFor(
  unit: Individual,
  can: ManOptions | undefined,
  unfit: Refusal | null,
): Order<FrontierTypes>[] {
  const shots = can?.shots ?? [];
  const shot = shots.find(({ leader }) => leader === null) ?? shots[0];
  const leader = shots.find((each) => each.leader !== null);
  const [taker] = can?.handTo ?? [];
  const noShot = unfit ?? can?.shoot ?? null;
  const costing = (ips: number): string | undefined => can && `${ips} IP`;
  const quick = unit.man.toLoad + MAN_COST.shot;
  const handOver: Order<FrontierTypes> = {
    tool: 'hand-over',
    key: 'H',
    label: 'Hand on',
    icon: <Hand />,
    refusal: unfit ?? can?.handOver ?? null,
    give: taking((now) => taker && handTool(now, unit, taker)),
  };
  return [
    {
      tool: 'shoot',
      key: 'V',
      label: 'Shoot',
      icon: <Crosshair />,
      detail: costing(quick),
      likeliest: true,
      refusal: noShot,
      give: taking((now) => shot && shootTool(now, unit, shot, false)),
    },
    {
      tool: 'aim',
      key: 'A',
      label: 'Aim',
      icon: <Focus />,
      detail: costing(quick + MAN_COST.aim),
      refusal: noShot ?? aimRefusal(shot),
      give: taking((now) => shot && shootTool(now, unit, shot, true)),
    },
    {
      tool: 'snipe',
      key: 'S',
      label: 'Snipe',
      icon: <Target />,
      refusal: noShot ?? (leader ? null : NO_LEADER),
      give: taking((now) => leader && shootTool(now, unit, leader, aimRefusal(leader) === null)),
    },
    {
      tool: 'load',
      key: 'L',
      label: 'Load',
      icon: <RotateCw />,
      detail: can?.loadIps ? costing(can.loadIps) : undefined,
      refusal: unfit ?? can?.load ?? null,
      give: taking((now) => loadTool(now, unit)),
    },
    {
      tool: 'look',
      key: 'O',
      label: 'Look',
      icon: <Binoculars />,
      detail: costing(MAN_COST.look),
      refusal: unfit ?? can?.look ?? null,
      give: taking(() => lookTool(unit)),
    },
    ...(unit.man.officer ? [handOver] : []),
  ];
}
