// G2, G3: the enemy general's temperament, plans and reasons, in words.
import type { CommonEvent, LogEntry } from '@shared/protocol/battle';
import type { Temperament } from '@shared/protocol/players';
import type { Side } from '@shared/protocol/side';
import { theirs } from '@shared/wording';
import type { LogLine } from './face';

type GeneralsEvent = Extract<CommonEvent, { type: 'temperament' | 'plan' | 'reason' | 'search-failed' }>;

export const MANNERS: Record<Temperament, string> = {
  bold: 'He closes before he fires, charges at even odds and holds nothing back.',
  measured: 'He keeps a reserve, tries for a flank, and charges when the odds favour him.',
  cautious: 'He fires early and from cover, spares his men, and charges only when sure.',
};

/** One kind of the general's events, as they stand in a log. */
export const generalsEntries = <Type extends GeneralsEvent['type']>(
  log: readonly LogEntry[],
  type: Type,
): LogEntry<Extract<GeneralsEvent, { type: Type }>>[] =>
  log.filter((entry): entry is LogEntry<Extract<GeneralsEvent, { type: Type }>> => entry.event.type === type);

export function describeGeneral(event: GeneralsEvent, names: Record<Side, string>): LogLine {
  const subject = `${theirs(names[event.side])} general`;
  switch (event.type) {
    case 'temperament':
      return { subject, text: `proves ${event.temperament}.`, detail: MANNERS[event.temperament], rule: 'G2' };
    case 'plan':
      return { subject, text: 'makes a plan.', detail: event.text, rule: 'G3' };
    case 'search-failed':
      return {
        subject,
        text: 'could not look ahead.',
        detail: 'The search failed, so doctrine gave this order.',
        rule: 'G4',
      };
    case 'reason':
      return { text: event.text, quiet: true, rule: 'G3' };
  }
}
