// Every event in words.
import { titled } from '@shared/campaign/ranks';
import type { Setup } from '@shared/scenario/scenario';
import type { ColorsEvent, EventOf } from '@shared/systems/colors/events';
import { PURSUES_ON } from '@shared/systems/colors/tables';
import { FLIGHT } from '@shared/systems/colors/tables';
import type { ColorsView } from '@shared/systems/colors/view';
import { agreeing, counted, lengthText, signed } from '@shared/wording';
import { dice } from '../../play/lines';
import type { LogLine } from '../face';
import { describeCommon, namesOf } from '../objectives';
import { fireLine, meleeLine, moraleLine, stragglersLine } from './combat-lines';
import { about, findOf, thrown } from './lines';
import { movementLine, sheetLine, woodsLine } from './march-lines';
import { companyOf, FATES, fullNameOf, nameOf } from './names';

const DUTIES: Record<EventOf<'duty'>['duty'], readonly [text: string, rule: string]> = {
  reserve: ['goes into reserve.', 'C8.1'],
  released: ['is released from reserve.', 'C8.1'],
  garrison: ['takes up its post.', 'C8.2'],
  'support-joins': ['brings its reserve into the skirmish line.', 'C7.1'],
  'gun-remanned': ['is back at its gun.', 'C1.1'],
};

const DISORDERS: Record<EventOf<'disordered'>['why'], string> = {
  retreat: 'its retreat',
  charge: 'its charge',
  missed: 'a charge that missed',
};

function gaveWayLine(view: ColorsView, { company, result, d10, inches }: EventOf<'gave-way'>): LogLine {
  // A rout is told of when the company is taken off.
  if (result === 'rout') return { text: '', silent: true };
  const far = lengthText(inches);
  const phrases = { retire: `retires ${far}, facing the enemy.`, retreat: `retreats ${far}.` };
  // A horseman may have mounted or dismounted since, so he is allowed the longer distance.
  const horse = companyOf(view, company)?.arm === 'horse';
  const due = d10 === null ? FLIGHT.retreat[horse ? 'mounted' : 'foot'] : d10 * (horse ? 2 : 1);
  const detail = inches > due + 0.1 ? 'It went on until it found room to stand (T1.6).' : undefined;
  return { ...about(view, company, phrases[result]), detail, dice: [thrown(10, d10)], rule: 'C6.4' };
}

function successionLine(view: ColorsView, { unit, successor }: EventOf<'succession'>): LogLine {
  if (!successor) return { ...about(view, unit, 'has no one left to command.'), rule: 'C10.4' };
  return {
    subject: titled(successor),
    text: `takes command of ${fullNameOf(view, unit)}, with skill ${successor.skill}.`,
    quiet: true,
    rule: 'C10.4',
    find: findOf(view, [unit]),
  };
}

export function describe(event: ColorsEvent, setup: Setup, view: ColorsView, turn?: number): LogLine {
  switch (event.type) {
    case 'deployed':
      return { subject: setup.sides[event.side].name, text: 'finished setting up.', quiet: true, rule: 'T4.1' };
    case 'sealed':
      return { text: '', silent: true };
    case 'sheet':
      return sheetLine(view, event, setup.sides[event.side].name, turn);
    case 'arrived': {
      const subject = event.regiment.name;
      const find = event.companies.map(({ id, at }) => ({ id, at }));
      return { subject, text: agreeing(subject, 'comes onto the field.'), rule: 'T4.4', find };
    }
    // The log runs newest first, so these stand below the lines that they bring in.
    case 'turn':
      return { text: `Turn ${event.turn} begins`, heading: true };
    case 'impulse':
      return { text: `Impulse ${event.impulse} begins`, heading: true, quiet: true };
    case 'woods':
      return woodsLine(view, event, setup.sides[event.side].name);
    case 'movement':
      return movementLine(view, event);
    case 'fire':
      return fireLine(view, event, namesOf(setup));
    case 'morale':
      return moraleLine(view, event);
    case 'melee':
      return meleeLine(view, event, namesOf(setup));
    case 'stragglers':
      return stragglersLine(view, event);
    case 'gave-way':
      return gaveWayLine(view, event);
    case 'removed': {
      const [, text, rule] = FATES[event.fate];
      const detail =
        event.fate !== 'left' && event.figures > 0 ? `${counted(event.figures, 'man', 'men')} lost.` : undefined;
      return { ...about(view, event.company, text), detail, rule };
    }
    case 'colors-taken':
      return { subject: `The colors of ${nameOf(view, event.regiment)}`, text: 'are taken.', rule: 'C1.6' };
    case 'captured':
      return { subject: titled(event.officer), text: 'is taken prisoner.', rule: 'C1.6' };
    case 'disordered': {
      const { company, why, d10, impulses } = event;
      return {
        ...about(view, company, `is disordered by ${DISORDERS[why]}, for ${counted(impulses, 'impulse')}.`),
        quiet: true,
        dice: [dice(10, [d10])],
        sums: [
          { label: 'The d10', value: `${d10}` },
          { label: 'Grade and commander’s skill, to no fewer than 2', rule: 'C6.5', value: signed(impulses - d10) },
          { label: 'Impulses', value: `${impulses}`, total: true },
        ],
        rule: 'C6.5',
      };
    }
    case 'pursuit-roll': {
      const { company, d10, needs, may } = event;
      return {
        ...about(view, company, may ? 'is free to pursue.' : 'is too spent to pursue.'),
        dice: [dice(10, [d10])],
        sums: [{ label: `${PURSUES_ON} and its commander’s skill`, rule: 'C10.3', value: `${needs} or less` }],
        rule: 'C10.3',
      };
    }
    case 'succession':
      return successionLine(view, event);
    case 'duty': {
      const [text, rule] = DUTIES[event.duty];
      return { ...about(view, event.company, text), quiet: true, rule };
    }
    default:
      return describeCommon(event, setup);
  }
}
