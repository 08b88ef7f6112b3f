// What wargamers call things, and what the books call them.

/** Words that the books use for one another. */
const ALIKE = [
  'cavalry horse mounted',
  'infantry foot',
  'artillery gun',
  'leader officer commander',
  'melee strike',
  'stream river',
];

/** Words that the books do without, or nearly, and what they say instead. */
const INSTEAD = {
  'los visibility spotting': 'sight',
  'armor armour armored armoured afv vehicle': 'tank',
  'cav dragoon hussar lancer': 'cavalry horse mounted',
  'cannon battery arty howitzer': 'artillery gun',
  'grape grapeshot': 'canister',
  ammo: 'ammunition rounds',
  'mg hmg lmg': 'machine',
  'hth bayonet assault': 'melee charge',
  'shooting musketry firing': 'fire shoot volley',
  'overwatch opportunity': 'reaction',
  initiative: 'activation card',
  enfilade: 'flank',
  pivot: 'wheel',
  'ambush concealed concealment blind': 'hidden marker',
  forest: 'woods',
  creek: 'stream',
  'house bua': 'building',
  'cinc nco': 'commander officer sergeant',
  panic: 'rout morale',
  reinforcement: 'arrive',
  'vp winning': 'victory objective',
  'maneuver manoeuvre': 'movement formation wheel',
  'defense defence': 'defend',
  'colour flag': 'color',
  center: 'centre',
  honor: 'honour',
  neighbor: 'neighbour',
  favor: 'favour',
};

/** Phrases that are looked up as one word. */
const PHRASES: [RegExp, string][] = [
  [/\bline[ -]of[ -]sight\b/g, 'los'],
  [/\b(close combat|hand[ -]to[ -]hand)\b/g, 'melee'],
  [/\bop(portunity)? fire\b/g, 'overwatch'],
  [/\bvictory points?\b/g, 'vp'],
  [/m[eê]l[eé]e/g, 'melee'],
];

const wordsIn = (text: string): string[] => text.split(' ');

export const SYNONYMS: ReadonlyMap<string, readonly string[]> = new Map([
  ...ALIKE.map(wordsIn).flatMap((words) => words.map((word) => [word, words] as const)),
  ...Object.entries(INSTEAD).flatMap(([said, meant]) => wordsIn(said).map((word) => [word, wordsIn(meant)] as const)),
]);

export const withPhrasesAsWords = (query: string): string =>
  PHRASES.reduce((text, [phrase, word]) => text.replace(phrase, word), query);
