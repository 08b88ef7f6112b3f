// K2.5, K3.3: accepting a return, and what follows for the campaign.
import { BadInput } from '@main/bad-input';
import { engagementInHand, type Campaign, type Engagement } from '@shared/campaign/campaign';
import { hindranceOf, lineUp } from '@shared/campaign/line-up';
import type { Linked, Stage } from '@shared/campaign/linked';
import type { ForceReturn } from '@shared/campaign/returns';
import { enemyOf, SIDES, type Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { carryOutReturn } from './after-battle';
import { raiseUnit } from './raising';
import type { Sitting } from './sitting';

export function waitingReturn({ book }: Pick<Sitting, 'book'>, id: string): Engagement {
  const engagement = engagementInHand(book);
  if (engagement?.id === id && engagement.status === 'reported') return engagement;
  const accepted = book.engagements.some((tried) => tried.id === id && tried.status === 'accepted');
  throw new BadInput(accepted ? 'That return has already been accepted.' : 'That battle has no return waiting.');
}

function winnerOf({ sides }: Campaign, returns: readonly ForceReturn[]): Side | 'draw' {
  for (const side of SIDES) {
    const result = returns.find(({ force }) => force === sides[side].force)?.result;
    if (result) return result === 'drawn' ? 'draw' : result === 'won' ? side : enemyOf(side);
  }
  return 'draw';
}

/** K3.3: each side is sent the troops that its next battle needs, so far as it has none fit to march. */
function reinforce(sitting: Sitting, { needs }: Stage): void {
  const { campaign, establishment } = sitting;
  for (const side of SIDES) {
    const force = sitting.force(campaign.sides[side].force);
    const line = lineUp(establishment, force);
    const fit = force.units.filter((unit) => !hindranceOf(establishment, force, line, unit));
    for (const [kind, count] of Object.entries(needs?.[side] ?? {})) {
      for (let n = fit.filter((unit) => unit.kind === kind).length; n < count; n++) raiseUnit(sitting, force, { kind });
    }
  }
}

export function acceptReturn(sitting: Sitting, engagement: Engagement, linked: Linked | null): void {
  const { campaign } = sitting;
  sitting.engagement = engagement.id;
  engagement.returns = engagement.reports.map((report) => carryOutReturn(sitting, engagement, report));
  engagement.status = 'accepted';
  for (const side of Object.values(campaign.sides)) {
    const lost = engagement.returns.find(({ force }) => force === side.force)?.lost ?? 0;
    side.recruitsDue += Math.round(lost * campaign.settings.recruits);
  }
  const stage = linked && entryOf(linked.stages, engagement.stage ?? '');
  if (!linked || !stage) return;
  const at = stage.next[winnerOf(campaign, engagement.returns)];
  const next = entryOf(linked.stages, at);
  campaign.linked = { id: linked.id, at, ended: !next };
  if (next) reinforce(sitting, next);
}
