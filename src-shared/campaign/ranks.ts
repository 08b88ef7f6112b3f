// K1.1: ranks. Programs rely on these ids.

const rank = (name: string, short: string, level: number) => ({ name, short, level });

/** `level` orders ranks from every kind of army: the higher commands the lower. */
export const RANK_TABLE = {
  colonel: rank('Colonel', 'Col.', 14),
  'lieutenant-colonel': rank('Lieutenant Colonel', 'Lt. Col.', 13),
  major: rank('Major', 'Maj.', 12),
  captain: rank('Captain', 'Capt.', 11),
  adjutant: rank('Adjutant', 'Adj.', 10),
  'first-lieutenant': rank('First Lieutenant', 'Lieut.', 9),
  'second-lieutenant': rank('Second Lieutenant', '2nd Lieut.', 8),
  ensign: rank('Ensign', 'Ens.', 7),
  'sergeant-major': rank('Sergeant Major', 'Sgt. Maj.', 6),
  'first-sergeant': rank('First Sergeant', '1st Sgt.', 5),
  sergeant: rank('Sergeant', 'Sgt.', 4),
  corporal: rank('Corporal', 'Cpl.', 3),
  musician: rank('Musician', 'Mus.', 1),
  private: rank('Private', 'Pvt.', 1),
  'band-leader': rank('Band leader', '', 11),
  'party-leader': rank('Party leader', '', 8),
  warrior: rank('Warrior', '', 1),
  /** Of a unit in an age that had no ranks. */
  leader: rank('Leader', '', 8),
};

export type Rank = keyof typeof RANK_TABLE;

export const RANKS = Object.keys(RANK_TABLE) as [Rank, ...Rank[]];

export const levelOf = ({ rank: id }: { rank: Rank }): number => RANK_TABLE[id].level;

/** "Sgt. Elias Crowder" */
export const titled = ({ rank: id, name }: { rank: Rank; name: string }): string =>
  `${RANK_TABLE[id].short} ${name}`.trim();

/** Officers and NCOs have a skill. */
export const hasSkill = (man: { rank: Rank }): boolean => levelOf(man) >= RANK_TABLE.corporal.level;

export const surnameOf = ({ name }: { name: string }): string => name.split(' ').at(-1) ?? name;
