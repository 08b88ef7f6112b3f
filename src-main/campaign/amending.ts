// K2.5: amending a return that has been accepted, by a dated entry that leaves later battles as they were.
import { BadInput } from '@main/bad-input';
import type { Engagement } from '@shared/campaign/campaign';
import { FATE_NAMES, type Amendment, type ForceReturn, type ManLine, type TypedFate } from '@shared/campaign/returns';
import { isOnStrength, isPresent, type Force, type Man } from '@shared/campaign/roll';
import { entryOf } from '@shared/scenario/ids';
import { OUTCOMES } from './after-battle';
import { recordOf, rollFate, setStatus, STATUS_AFTER } from './fates';
import { diceFor, found, type Sitting } from './sitting';

/** What has happened to him since stands, unless the amendment takes him off the strength for good. */
function amendStatus(force: Force, man: Man, engagement: Engagement, was: ManLine, now: ManLine): void {
  const status = STATUS_AFTER[now.fate];
  const mended = now.returns !== null && now.returns <= force.date;
  const stillFromThis = man.status === STATUS_AFTER[was.fate] && man.battles.at(-1) === engagement.id;
  const final = status === 'dead' || (status === 'discharged' && isOnStrength(man));
  if (!final && !stillFromThis && !(isPresent(man) && man.battles.at(-1) === engagement.id)) return;
  if (mended) setStatus(man, 'present', now.returns ?? force.date);
  else setStatus(man, status, status === 'present' ? force.date : engagement.date, now.returns);
}

function amendMan(
  sitting: Sitting,
  engagement: Engagement,
  force: Force,
  line: ManLine,
  typed: TypedFate,
): string | null {
  if (typed.fate === line.fate && (typed.returns ?? line.returns) === line.returns) return null;
  const man = found(force.men, line.man, 'man');
  const was = { ...line };
  const dice = diceFor(sitting.campaign, engagement.number, man.seniority, 'amended');
  const circumstances = {
    cause: line.cause,
    result: 'drawn',
    date: engagement.date,
    everyCasualtyKilled: false,
    typed,
  } as const;
  Object.assign(line, rollFate(dice, circumstances), { corrected: true });
  amendStatus(force, man, engagement, was, line);
  const before = FATE_NAMES[was.fate].toLowerCase();
  sitting.note(force, `Return amended. ${recordOf(line, engagement.title)} He had been returned as ${before}.`, {
    man: man.id,
    grave: true,
  });
  return `${line.name}: ${FATE_NAMES[line.fate].toLowerCase()}, not ${before}`;
}

function amendForce(
  sitting: Sitting,
  engagement: Engagement,
  returned: ForceReturn,
  { fates, results }: Amendment,
): string[] {
  const force = sitting.force(returned.force);
  const changes = returned.men.flatMap((line) => {
    const typed = entryOf(fates, line.man);
    return (typed && amendMan(sitting, engagement, force, line, typed)) ?? [];
  });
  returned.lost = returned.men.filter(({ fate }) => STATUS_AFTER[fate] !== 'present').length;
  const result = entryOf(results, force.id) ?? returned.result;
  if (result !== returned.result)
    changes.push(`${OUTCOMES[result]} for ${force.name}, not ${OUTCOMES[returned.result]}`);
  returned.result = result;
  return changes;
}

export function amendReturn(sitting: Sitting, engagement: Engagement, amendment: Amendment): void {
  if (engagement.status !== 'accepted')
    throw new BadInput('That return has not been accepted yet. Correct it instead.');
  const marched = new Set(engagement.returns.flatMap(({ men }) => men.map(({ man }) => man)));
  if (!Object.keys(amendment.fates).every((id) => marched.has(id)))
    throw new BadInput(`That man did not march to ${engagement.title}.`);
  const { title = engagement.title, note } = amendment;
  const changes = title === engagement.title ? [] : [`it was called ${engagement.title}`];
  engagement.title = title;
  changes.push(...engagement.returns.flatMap((returned) => amendForce(sitting, engagement, returned, amendment)));
  if (changes.length === 0 && note === '') throw new BadInput('The amendment changes nothing.');
  const text = [note, changes.join('; ')].filter(Boolean).join(' — ');
  engagement.amendments.push({ date: sitting.campaign.date, text });
  for (const { force } of engagement.returns)
    sitting.note(sitting.force(force), `The return for ${title} is amended: ${text}`);
}
