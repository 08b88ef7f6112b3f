// K2: the after-battle return. It is worked out by carrying it out, so what is shown on a copy is what accepting it does.
import type { Engagement } from '@shared/campaign/campaign';
import { MOST_SKILL, type Force, type Man, type Unit } from '@shared/campaign/roll';
import type { Conduct, ForceReturn, ManLine, Report, Result, SkillLine, UnitLine } from '@shared/campaign/returns';
import { nth } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import { counted } from '@shared/wording';
import { recordOf, rollFate, setStatus, STATUS_AFTER } from './fates';
import { stepGrade } from './grades';
import { fillVacancies, leadersOf, named } from './promotion';
import { diceFor, found, roll, type Sitting } from './sitting';

/** K2.3 */
const EXPERIENCE = { fighting: 1, winning: 1, distinction: 1, fleeing: -2, aStep: 6, honour: 3 };

export const OUTCOMES: Record<Result, string> = { won: 'a victory', drawn: 'a drawn battle', lost: 'a defeat' };

interface Field {
  sitting: Sitting;
  engagement: Engagement;
  force: Force;
  report: Report;
  result: Result;
}

/** A man's dice go by his place on the roll, which is the same whenever the same campaign is played. */
const diceOf = ({ sitting, engagement, force }: Field, man: Man, matter: string) =>
  diceFor(sitting.campaign, engagement.number, sitting.book.forces.indexOf(force), man.seniority, matter);

function settleMen(field: Field, conduct: Map<string, Conduct>): ManLine[] {
  const { sitting, engagement, force, report, result } = field;
  const { date, title, corrections } = engagement;
  const men = new Map(force.men.map((man) => [man.id, man]));
  const [hit, stragglers, prisoners] = [new Set(report.hit), new Set(report.stragglers), new Set(report.prisoners)];
  function causeOf(id: string, unit: string | null): ManLine['cause'] {
    const shared = conduct.get(unit ?? '');
    if (hit.has(id)) return 'hit';
    if (prisoners.has(id) || shared?.surrendered) return 'surrendered';
    return shared?.fled ? 'fled' : stragglers.has(id) ? 'straggled' : null;
  }
  return report.marched.flatMap(({ man: id, unit }) => {
    const man = men.get(id);
    if (!man) return [];
    const [cause, typed] = [causeOf(id, unit), entryOf(corrections.fates, id)];
    const { everyCasualtyKilled } = sitting.campaign.settings;
    const fated = rollFate(diceOf(field, man, 'fate'), { cause, result, date, everyCasualtyKilled, typed });
    const status = STATUS_AFTER[fated.fate];
    man.battles.push(engagement.id);
    if (status !== 'present') setStatus(man, status, date, fated.returns);
    sitting.note(force, recordOf(fated, title), { man: id, grave: status !== 'present' });
    return [{ ...named(man), unit, cause, ...fated, corrected: typed !== undefined }];
  });
}

function settleUnit(
  { sitting, engagement, force, result }: Field,
  unit: Unit,
  conduct: Conduct,
  lost: number,
): UnitLine {
  const { fled, surrendered, tookObjective, brokeEnemy } = conduct;
  const earned =
    EXPERIENCE.fighting +
    (result === 'won' ? EXPERIENCE.winning : 0) +
    (tookObjective || brokeEnemy ? EXPERIENCE.distinction : 0) +
    (fled ? EXPERIENCE.fleeing : 0);
  const deeds = [
    tookObjective && 'took an objective',
    brokeEnemy && 'broke an enemy',
    fled && 'fled',
    surrendered && 'surrendered',
    lost > 0 && (sitting.establishment.countsMen ? `lost ${counted(lost, 'man', 'men')}` : 'lost its leader'),
  ];
  const honoured = earned >= EXPERIENCE.honour;
  const text = [`Fought at ${engagement.title}, ${OUTCOMES[result]}`, ...deeds.filter(Boolean)].join('; ');
  sitting.note(force, `${text}.`, { unit: unit.id, grave: honoured });
  if (honoured) unit.honours.push(engagement.title);
  unit.experience = Math.max(0, unit.experience + earned);
  unit.recruits = 0;
  let step: UnitLine['step'] = null;
  if (!sitting.establishment.countsMen && (fled || surrendered)) {
    step = stepGrade(sitting, force, unit, -1, `it broke at ${engagement.title}`);
  } else if (unit.experience >= EXPERIENCE.aStep) {
    step = stepGrade(sitting, force, unit, 1, 'it has the experience');
    if (step) unit.experience -= EXPERIENCE.aStep;
  }
  // With no step to spend it on, it keeps what is short of one.
  unit.experience = Math.min(unit.experience, EXPERIENCE.aStep - 1);
  return {
    unit: unit.id,
    name: unit.name,
    fled,
    surrendered,
    tookObjective,
    brokeEnemy,
    earned,
    experience: unit.experience,
    step,
  };
}

/** K2.4: a leader who is still on the strength gains a point on a d6 above his skill. */
function learn(field: Field, man: Man): SkillLine[] {
  const from = man.skill ?? 0;
  if (from >= MOST_SKILL || (man.status !== 'present' && man.status !== 'wounded')) return [];
  const die = nth(roll(diceOf(field, man, 'skill'), 1, 6, 'a leader’s skill'), 0);
  if (die > from) {
    man.skill = from + 1;
    field.sitting.note(field.force, `Skill rises to ${man.skill} after ${field.engagement.title}.`, { man: man.id });
  }
  return [{ ...named(man), die, from, to: man.skill ?? from }];
}

/** Changes the sitting's roll as the return says, and gives that return. */
export function carryOutReturn(sitting: Sitting, engagement: Engagement, report: Report): ForceReturn {
  const { corrections } = engagement;
  const force = sitting.force(report.force);
  const result = entryOf(corrections.results, force.id) ?? report.result;
  const field = { sitting, engagement, force, report, result };
  const conduct = new Map(
    report.units.map(({ unit, ...facts }) => [unit, { ...facts, ...entryOf(corrections.conduct, unit) }]),
  );
  const leaders = leadersOf(sitting, force);
  const men = settleMen(field, conduct);
  const gone = men.filter(({ fate }) => STATUS_AFTER[fate] !== 'present');
  const units = [...conduct].map(([id, facts]) =>
    settleUnit(field, found(force.units, id, 'unit'), facts, gone.filter(({ unit }) => unit === id).length),
  );
  const skills = units
    .filter(({ earned }) => earned >= EXPERIENCE.honour)
    .flatMap(({ unit }) => (leaders.get(unit) ?? []).filter(({ battles }) => battles.includes(engagement.id)))
    .flatMap((man) => learn(field, man));
  const lost = gone.length > 0 ? counted(gone.length, 'man', 'men') : 'no one';
  const cost = sitting.establishment.countsMen ? `, with ${lost} lost` : '';
  sitting.note(force, `${engagement.title}: ${OUTCOMES[result]}${cost}.`, {
    grave: true,
  });
  return {
    force: force.id,
    name: force.name,
    result,
    men,
    units,
    vacancies: fillVacancies(sitting, force, corrections.appointments),
    skills,
    onRoll: force.men.length,
    inCamp: force.men.length - men.length,
    lost: gone.length,
  };
}
