// A Squads battle in play: the panels round the table.
import { useLayoutEffect, type ReactNode } from 'react';
import { liveryOf } from '@shared/scenario/livery';
import { orderButtons } from '../../play/orders';
import { usePlay } from '../../play/use-play';
import { Panels } from '../../screens/battle/Panels';
import type { Session } from '../../screens/battle/session';
import { useStage } from '../../screens/battle/stage';
import { useSteady } from '../../table/hooks';
import { Decks } from './Decks';
import { DRILL } from './drill';
import { Forecast } from './Forecast';
import { DICE_AIMS, squadOf } from './names';
import { ordersOf } from './orders';
import { Reserve } from './Reserve';
import { sceneOf, shownOf } from './scene';
import { SquadCard } from './SquadCard';
import { giftsIn } from './tools/reserve';
import { optionsOf } from './tools/tool';

export function Play({ session }: { session: Session }): ReactNode {
  const play = usePlay(session, DRILL, sceneOf);
  const draft = useSteady(giftsIn(play?.gesture ?? null));
  useLayoutEffect(() => useStage.setState({ draft }), [draft]);
  if (!play) return null;
  const { setup, view, desk, options, inHand, selected, preview, prompt } = play;
  const shown = shownOf(view, selected);
  const charging = inHand === 'move' && squadOf(view, preview?.melee?.target);
  const text = charging
    ? `This is a charge on ${charging.name}, and the melee is fought at once. Esc cancels it.`
    : prompt.text;
  const can = shown && options ? optionsOf({ options }, shown) : undefined;
  return (
    <>
      <Decks setup={setup} view={view} />
      <Panels
        session={session}
        prompt={{ ...prompt, text }}
        orders={orderButtons(ordersOf(desk, preview), desk, inHand)}
        diceAims={DICE_AIMS}
      >
        {desk?.decision === 'reserve' ? (
          <Reserve desk={desk} gifts={draft} />
        ) : (
          shown && <SquadCard livery={liveryOf(setup, shown.side)} view={view} squad={shown} can={can} />
        )}
        {preview && <Forecast view={view} preview={preview} />}
      </Panels>
    </>
  );
}
