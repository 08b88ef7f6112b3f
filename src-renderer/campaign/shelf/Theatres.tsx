// K3.3: the campaigns on offer. Only the chosen one is described, so that all are in view at once.
import type { ReactNode } from 'react';
import { faceOf } from '../../systems/registry';
import type { Theatre } from './terms';

const OPEN = 'Fight any scenario or generated battle with the same two forces, for as long as you like.';

interface TheatresProps {
  theatres: Theatre[];
  chosen: number;
  onChoose: (index: number) => void;
}

export function Theatres({ theatres, chosen, onChoose }: TheatresProps): ReactNode {
  return (
    <fieldset className="theatres">
      <legend className="serif">Choose a campaign</legend>
      {theatres.map(({ establishment, linked }, index) => {
        const rules = faceOf(establishment.system).name;
        return (
          <label key={index}>
            <input type="radio" name="theatre" checked={index === chosen} onChange={() => onChoose(index)} />
            <span className="serif">{linked?.title ?? rules}</span>
            <small>
              {linked ? `${rules} · each result picks the next battle` : 'An open campaign · you pick each battle'}
            </small>
            {index === chosen && <span>{linked?.summary ?? OPEN}</span>}
          </label>
        );
      })}
    </fieldset>
  );
}
