// The umpire's desk: the form in hand, a ruling that waits for dice, and the last ruling. It lasts while the app runs.
import { create } from 'zustand';
import { nth } from '@shared/lists';
import type { ThrownDice, WantedDice } from '@shared/protocol/umpire-requests';
import { showError } from '../app-state';
import { ask } from '../main-process';
import { dice as rattle } from '../sound/sounds';
import { sound } from '../sound/speaker';
import { filledIn, worked, type FollowOn, type Form, type Values, type Worked } from './form';
import { FORMS } from './forms';
import { keepMinutes, minute } from './minutes';

/** The app rolls, or the player is asked for his own dice. */
export type Rolling = 'roll' | 'ask';

interface Evening {
  system: string;
  form: string;
  /** By system and form. */
  entered: Record<string, Partial<Values> | undefined>;
  /** How the last ruling was made, which Enter repeats. */
  rolling: Rolling;
  waiting: { thrown: ThrownDice[]; wanted: WantedDice } | null;
  /** The rolls that earlier rulings called for, and the one of them that is in hand. */
  due: FollowOn[];
  following: FollowOn | null;
  last: Worked | null;
}

export const useEvening = create<Evening>(() => ({
  system: 'frontier',
  form: 'fire',
  entered: {},
  rolling: 'roll',
  waiting: null,
  due: [],
  following: null,
  last: null,
}));

export const formsOf = (system: string): readonly Form[] => FORMS[system] ?? [];

export function inHand({ system, form: id, entered }: Evening): { form: Form } & ReturnType<typeof filledIn> {
  const form = formsOf(system).find((each) => each.id === id) ?? nth(formsOf(system), 0);
  return { form, ...filledIn(form, entered[`${system}/${form.id}`] ?? {}) };
}

/** Counts changes of mind, so that a reply to an abandoned ruling is dropped. */
let errand = 0;

function change(changes: Partial<Evening>): void {
  errand++;
  useEvening.setState({ waiting: null, ...changes });
}

export function chooseSystem(system: string): void {
  if (system !== useEvening.getState().system)
    change({ system, form: nth(formsOf(system), 0).id, due: [], following: null, last: null });
}

export const chooseForm = (form: string): void => change({ form, following: null });

export const stopWaiting = (): void => change({});

export function enter(values: Partial<Values>): void {
  const { system, form, entered } = useEvening.getState();
  const key = `${system}/${form}`;
  change({ entered: { ...entered, [key]: { ...entered[key], ...values } } });
}

export function reset(): void {
  const { system, form, entered } = useEvening.getState();
  change({ entered: { ...entered, [`${system}/${form}`]: {} } });
}

export function follow(following: FollowOn): void {
  const { system, entered } = useEvening.getState();
  const { form, values } = following;
  const key = `${system}/${form}`;
  const fields = formsOf(system).find(({ id }) => id === form)?.fields ?? {};
  const kept = Object.entries(entered[key] ?? {}).filter(([name]) => 'kept' in (fields[name] ?? {}));
  change({ form, following, entered: { ...entered, [key]: { ...Object.fromEntries(kept), ...values } } });
}

export function clearRulings(): void {
  keepMinutes([]);
  change({ last: null, due: [], following: null });
}

/** Begins a ruling, or carries on the one that is waiting with `dice` added. */
export function settle(rest: Rolling, dice: readonly number[] = []): void {
  const evening = useEvening.getState();
  const { waiting, due, following } = evening;
  const { form, values } = inHand(evening);
  const given = [...(waiting?.thrown.flatMap((thrown) => thrown.values) ?? []), ...dice];
  const rolling = waiting ? evening.rolling : rest;
  const mine = ++errand;
  ask({ type: 'umpire.settle', request: form.request(values), given, rest })
    .then((reply) => {
      if (mine !== errand) return;
      if ('wanted' in reply) {
        useEvening.setState({ rolling, waiting: reply });
        return;
      }
      sound([rattle(reply.thrown.flatMap((thrown) => thrown.values).length - given.length)]);
      const last = worked(form, reply.answer, reply.thrown, values);
      const still = following ? due.filter((each) => each !== following) : [];
      change({ rolling, last, due: [...(last.next ?? []), ...still], following: null });
      minute({ name: form.name, text: last.text, dice: reply.thrown.map((each) => each.values.join(' ')).join(' · ') });
    })
    .catch(showError);
}
