// F8.3–F8.6: an individual's shot.
import type { ActionOf } from '@shared/systems/frontier/actions';
import { AIM_BONUS, FATAL_HITS, isIndividual, LOADING, type Quarry } from '@shared/systems/frontier/individuals';
import type { Victim } from '@shared/systems/frontier/reckonings';
import { figuresOf, type Unit } from '@shared/systems/frontier/units';
import { boardKnownTo } from '../board';
import { reveal } from '../concealment';
import { naming } from '../fallen';
import { countTheCost, layDown, loseUsp } from '../losses';
import { byId, type CardFrame, type Context, type State } from '../state';
import { commandFigure, planShot, rollShot } from './aiming';
import { individualById, load, spend } from './upkeep';
import { wound } from './wounds';

/** F8.6: a leader has six hits. Returns whether he falls. */
function strikeLeader(state: State, target: Unit, quarry: Quarry, hits: number): boolean {
  if (quarry === 'officer' || quarry === 'sergeant') {
    const taken = (target.wounds?.[quarry] ?? 0) + hits;
    target[quarry] = taken < FATAL_HITS;
    target.wounds = { ...target.wounds, [quarry]: Math.min(taken, FATAL_HITS) };
    return !target[quarry];
  }
  const figure = commandFigure(state, target, quarry);
  if (!figure?.at) return false;
  figure.hits = Math.min(FATAL_HITS, (figure.hits ?? 0) + hits);
  if (figure.hits < FATAL_HITS) return false;
  layDown(state, target, { at: figure.at, facing: figure.facing });
  Object.assign(figure, { status: 'dead', at: null });
  return true;
}

export function shoot(context: Context, state: State, card: CardFrame, action: ActionOf<'shoot'>): void {
  const unit = individualById(state.units, action.unit);
  const target = byId(state.units, action.target);
  const { leader = null, aimed } = action;
  const shot = planShot(
    boardKnownTo(context.scenario, state, unit.side),
    unit,
    { left: Infinity },
    { target, leader, aimed },
  );
  if ('code' in shot) throw new Error(`A shot that was allowed cannot be taken: ${shot.message}`);
  load(context, state, card);
  spend(card, unit, shot.ips - shot.loading);
  unit.man.toLoad = LOADING[unit.man.weapon];
  unit.firedOnTurn = state.turn;
  reveal(context, state, unit, 'firing');

  const bonus = aimed ? AIM_BONUS : 0;
  const { die, rolls, result, hits, uspLost } = rollShot(context.dice, unit, shot.toHit, bonus, isIndividual(target));

  const figures = figuresOf(target);
  const fallen: Victim[] = loseUsp(target, uspLost);
  if (leader && hits > 0 && strikeLeader(state, target, leader, hits)) fallen.push(leader);
  const named = naming(context.scenario, state, target, fallen);
  context.emit({ type: 'shot', unit, target, shot, die, rolls, result, hits, uspLost, fallen, ...named });
  if (isIndividual(target)) {
    if (hits > 0) wound(context, state, target, 'shot', hits);
    return;
  }
  const fell = figures - figuresOf(target);
  if (fell > 0) card.bloodied[target.id] = unit.id;
  countTheCost(context, state, target, fell);
}
