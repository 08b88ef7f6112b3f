// Every rule system that the main process knows. A new one adds its entry here.
import type { Campaigning } from '@main/campaign/campaigning';
import type { RuleSystem, Types } from '@main/engine/system';
import type { UmpireRules } from '@main/engine/umpire';
import type { Doctrine } from '@main/opponent/doctrine';
import type { Foresight } from '@main/opponent/search/foresight';
import type { QuickRules } from '@main/quick-battle/rules';
import type { Toll } from '@main/simulation/falls';
import { colors } from './colors';
import { campaigning as colorsCampaigning } from './colors/campaign';
import { doctrine as colorsDoctrine } from './colors/doctrine';
import { foresight as colorsForesight } from './colors/foresight';
import { generate as generateColors, quick as colorsQuick } from './colors/generate';
import { tolls as colorsTolls } from './colors/tolls';
import { umpire as colorsUmpire } from './colors/umpire';
import { frontier } from './frontier';
import { campaigning as frontierCampaigning } from './frontier/campaign';
import { doctrine as frontierDoctrine } from './frontier/doctrine';
import { foresight as frontierForesight } from './frontier/foresight';
import { generate as generateFrontier, quick as frontierQuick } from './frontier/generate';
import { tolls as frontierTolls } from './frontier/tolls';
import { umpire as frontierUmpire } from './frontier/umpire';
import { squads } from './squads';
import { campaigning as squadsCampaigning } from './squads/campaign';
import { doctrine as squadsDoctrine } from './squads/doctrine';
import { foresight as squadsForesight } from './squads/foresight';
import { generate as generateSquads, quick as squadsQuick } from './squads/generate';
import { tolls as squadsTolls } from './squads/tolls';
import { umpire as squadsUmpire } from './squads/umpire';
import { willToFight } from './will-to-fight';
import { campaigning as willToFightCampaigning } from './will-to-fight/campaign';
import { doctrine as willToFightDoctrine } from './will-to-fight/doctrine';
import { foresight as willToFightForesight } from './will-to-fight/foresight';
import { generate as generateWillToFight, quick as willToFightQuick } from './will-to-fight/generate';
import { tolls as willToFightTolls } from './will-to-fight/tolls';
import { umpire as willToFightUmpire } from './will-to-fight/umpire';

export interface SystemModule<T extends Types = Types> {
  rules: RuleSystem<T>;
  doctrine: Doctrine<T>;
  foresight: Foresight<T>;
  umpire: UmpireRules;
  /** A battle with about `units` units a side, or the system's usual number. Side a attacks. */
  generate(seed: number, units?: number): T['scenario'];
  /** What the same battles are made from, when the player has more to choose. */
  quick: QuickRules<T['scenario']>;
  campaigning: Campaigning<T>;
  /** What each unit has lost, and where it stands, for the balance lab's map. */
  tolls(state: T['state']): Toll[];
}

export const SYSTEMS: readonly SystemModule[] = [
  {
    rules: frontier,
    tolls: frontierTolls,
    doctrine: frontierDoctrine,
    foresight: frontierForesight,
    umpire: frontierUmpire,
    generate: generateFrontier,
    quick: frontierQuick,
    campaigning: frontierCampaigning,
  },
  {
    rules: willToFight,
    tolls: willToFightTolls,
    doctrine: willToFightDoctrine,
    foresight: willToFightForesight,
    umpire: willToFightUmpire,
    generate: generateWillToFight,
    quick: willToFightQuick,
    campaigning: willToFightCampaigning,
  },
  {
    rules: colors,
    tolls: colorsTolls,
    doctrine: colorsDoctrine,
    foresight: colorsForesight,
    umpire: colorsUmpire,
    generate: generateColors,
    quick: colorsQuick,
    campaigning: colorsCampaigning,
  },
  {
    rules: squads,
    tolls: squadsTolls,
    doctrine: squadsDoctrine,
    foresight: squadsForesight,
    umpire: squadsUmpire,
    generate: generateSquads,
    quick: squadsQuick,
    campaigning: squadsCampaigning,
  },
];

export const QUICK_RULES = SYSTEMS.map((system) => system.quick);

export const findSystem = (id: string): SystemModule | undefined => SYSTEMS.find(({ rules }) => rules.id === id);

export function systemOf(id: string): SystemModule {
  const system = findSystem(id);
  if (system) return system;
  throw new Error(
    `There is no rule system called "${id}". There is: ${SYSTEMS.map(({ rules }) => rules.id).join(', ')}.`,
  );
}

export const UMPIRE_RULES: UmpireRules = Object.fromEntries(SYSTEMS.flatMap((system) => Object.entries(system.umpire)));
