// G4: how the General fights when he does not look ahead. His temperament decides when he opens fire and charges.
import { mustAct, type Situation } from '@main/opponent/situation';
import type { Stance } from '@main/opponent/temperament';

/** Doctrine feeds its units into the fire one by one. He keeps them level, and prefers a good volley to a yard of ground. */
const ATTACKING: Stance = {
  words: 'attacking in a body',
  traits: { pullsBackAt: 0, waits: true, pins: false, winsFirefight: false },
  emphasis: {
    progress: 0.45,
    pressing: 0.6,
    danger: 1.5,
    secondInLine: 0.5,
    prospect: 2.5,
    volley: 1.3,
    silencing: 2,
    liking: 1,
    frailty: 0.7,
    support: 3,
    huddle: 2,
    // F5.2: a column under cover cannot be fired at.
    hiddenOrder: 0.1,
  },
};

/** F5.5: a wall takes four dice from every volley, which is worth far more than doctrine allows. */
const DEFENDING: Stance = {
  words: 'standing behind cover',
  traits: { pullsBackAt: 0, defences: { ambush: 0.4 } },
  emphasis: { cover: 3.5, works: 3, danger: 1.8, progress: 0.7, masking: 0.6, frailty: 0.7, liking: 1 },
};

/** An attacker who is ahead defends what he has won, and a defender who is behind attacks. */
export const stanceFor = (situation: Situation): Stance => (mustAct(situation) ? ATTACKING : DEFENDING);
