// F8.1, F8.2: an individual's card.
import type { ReactNode } from 'react';
import { upTo } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { braveryOf, FATAL_HITS, LOADING, type Individual } from '@shared/systems/frontier/individuals';
import type { FrontierView } from '@shared/systems/frontier/view';
import { capitalised } from '@shared/wording';
import { UnitFrame } from '../../../play/Cards';
import { Impulses } from '../Impulses';
import { listed, unitName } from '../names';
import { standOf } from '../stands';
import { calling } from './words';

interface ManCardProps {
  livery: Side;
  view: FrontierView;
  unit: Individual;
  /** What the previewed order would spend. */
  due: number;
}

export function ManCard({ livery, view, unit, due }: ManCardProps): ReactNode {
  const { id, man, indoors } = unit;
  const allowance = entryOf(view.card?.allowances, id);
  const full = LOADING[man.weapon];
  const found = (view.acquired ?? []).filter(({ by }) => by === id).map((each) => unitName(view, each.unit));
  return (
    <UnitFrame
      livery={livery}
      name={unitName(view, id)}
      stand={standOf(view, unit)}
      lines={[calling(man), `With a ${man.weapon}${indoors ? ', in a building' : ''}`]}
    >
      <div className="stats">
        <div>
          <b className="big">{braveryOf(man)}</b>
          <small>Bravery</small>
        </div>
        <div>
          <div className="hit-boxes" role="img" aria-label={`${man.hits} of ${FATAL_HITS} wounds`}>
            {upTo(FATAL_HITS).map((n) => (
              <i key={n} className={n < man.hits ? 'struck' : ''}>
                {n < man.hits ? '✕' : n + 1 < FATAL_HITS ? braveryOf({ ...man, hits: n + 1 }) : '†'}
              </i>
            ))}
          </div>
          <small>
            {man.hits} of {FATAL_HITS} wounds, and his bravery after each
          </small>
        </div>
      </div>
      <div className="between ruled">
        <b>
          {capitalised(man.weapon)} {man.toLoad > 0 ? 'not loaded' : 'loaded'}
        </b>
        <small>{man.toLoad > 0 ? `${man.toLoad} of ${full} IP to go` : `${full} IP to reload`}</small>
      </div>
      <div className="loading" aria-hidden>
        {upTo(full).map((n) => (
          <i key={n} className={n < full - man.toLoad ? 'done' : ''} />
        ))}
      </div>
      {found.length > 0 && <p className="ruled">He has found {listed(found)}.</p>}
      {allowance && <Impulses allowance={allowance} due={due} />}
    </UnitFrame>
  );
}
