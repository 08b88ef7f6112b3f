// What each army calls its units.
import { namesIn } from '@main/scenarios/map/country';
import type { Luck } from '@main/scenarios/map/luck';
import { nth } from '@shared/lists';
import { ARMY_UNIFORMS, type ArmyUniform } from '@shared/scenario/uniforms';
import type { Troop } from '@shared/systems/will-to-fight/lists';
import { ordinal } from '@shared/wording';

interface Custom {
  leaders: string[];
  /** By troop: # is a number such as 28th, and @ a leader. Any other troop is "@’s" and its own name. */
  styles: Record<string, string[] | undefined>;
}

const regiments = (states: string): string[] => namesIn(states).map((state) => `# ${state}`);

const CUSTOMS: Record<ArmyUniform, Custom> = {
  'english-medieval': {
    leaders: namesIn(
      'Audley, Basset, Camoys, Chandos, Cobham, Dagworth, Felton, Holland, Knolles, Neville, Scrope, Talbot, Ufford, Umfraville',
    ),
    styles: { Longbowmen: ['@’s Archers'] },
  },
  'french-medieval': {
    leaders: namesIn(
      'Albret, Aubigny, Beaujeu, Boucicaut, Charny, Clermont, Clisson, Coucy, Craon, Harcourt, Nesle, Rambures, Sancerre, Vienne',
    ),
    styles: { Crossbowmen: ['@’s Crossbows'] },
  },
  'british-napoleonic': {
    leaders: namesIn(
      'Bolton, Bull, Cameron, Fane, Grant, Leach, Lloyd, Mercer, Norcott, Ramsay, Rogers, Ross, Sandham, Vivian',
    ),
    styles: {
      Foot: ['# Foot'],
      'Heavy cavalry': ['@’s Heavies'],
      'Rocket troop': ['@’s Rockets'],
      'Foot battery': ['@’s Battery'],
    },
  },
  'french-napoleonic': {
    leaders: namesIn(
      'Aulard, Bauduin, Campi, Delort, Dubois, Farine, Gauthier, Husson, Jamin, Marbot, Pégot, Piré, Soye, Travers',
    ),
    styles: { Line: ['# Line'], 'Foot battery': ['@’s Battery'] },
  },
  union: {
    leaders: namesIn(
      'Ayres, Berdan, Bigelow, Cushing, Devin, Gamble, Griffin, Hazlett, Merritt, Pleasants, Ricketts, Stevens, Tidball, Weed',
    ),
    styles: {
      Infantry: regiments('Ohio, New York, Maine, Indiana, Wisconsin, Michigan'),
      'Smoothbore infantry': regiments('New Jersey, Illinois, Pennsylvania'),
    },
  },
  confederate: {
    leaders: namesIn(
      'Ashby, Blackford, Carter, Chew, Imboden, Latimer, Munford, Pegram, Pelham, Poague, Rosser, Watts, Wickham, Wofford',
    ),
    styles: {
      Infantry: regiments('Virginia, Georgia, Alabama, Texas, Mississippi'),
      'Smoothbore infantry': regiments('Tennessee, Louisiana, Arkansas'),
    },
  },
  'british-1940': {
    leaders: namesIn('Archer, Bell, Carr, Dawson, Ellis, Fraser, Grey, Hughes, Lacey, Moss, Platt, Reid, Shaw, Vaux'),
    styles: {
      'Rifle platoon': ['@’s Platoon'],
      'Bren section': ['@’s Brens'],
      'Vickers gun': ['@’s Vickers'],
      'Field gun': ['@’s 25-pounder'],
    },
  },
  'german-1940': {
    leaders: namesIn('Adler, Brandt, Dorn, Engel, Falk, Hahn, Jung, Keller, Lang, Meyer, Roth, Seidel, Vogel, Winter'),
    styles: { 'Rifle platoon': ['@’s Platoon'], 'MG section': ['@’s MG Section'], 'Field gun': ['@’s Howitzer'] },
  },
};

const ENGLISH = namesIn('Charles, Edward, George, Henry, James, John, Richard, Robert, Thomas, William');
const FRENCH = namesIn('Antoine, Charles, Guillaume, Henri, Jacques, Jean, Louis, Philippe, Pierre, Robert');
const GERMAN = namesIn('Ernst, Franz, Georg, Hans, Karl, Kurt, Otto, Paul, Walter, Werner');

/** For a leader on a muster roll. */
export function leaderNameFor(luck: Luck, dress: string): string {
  const uniform = ARMY_UNIFORMS.find((tried) => tried === dress) ?? 'union';
  const given = uniform.startsWith('french') ? FRENCH : uniform.startsWith('german') ? GERMAN : ENGLISH;
  return `${luck.pick(given)} ${luck.pick(CUSTOMS[uniform].leaders)}`;
}

/** Names for a force, no two alike. */
export function namesFor(luck: Luck, uniform: ArmyUniform, troops: Troop[]): string[] {
  const { leaders, styles } = CUSTOMS[uniform];
  const order = luck.shuffled(leaders);
  const given = new Map<string, number>();
  let number = 0;
  return troops.map(({ name: troop }, i) => {
    number += Math.floor(luck.between(1, 8));
    const style = luck.pick(styles[troop] ?? [`@’s ${troop}`]);
    const name = style.replace('#', ordinal(number)).replace('@', nth(order, i % order.length));
    const count = (given.get(name) ?? 0) + 1;
    given.set(name, count);
    return count > 1 ? name.replace('’s ', `’s ${ordinal(count)} `) : name;
  });
}
