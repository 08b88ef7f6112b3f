/** Whose rules each system follows, for the home screen and the About box. */
export const CREDITS = [
  'Frontier follows Henry Lubbers’ platoon rules, printed in MWAN\u00a089.',
  'Will to Fight follows Wargaming World Solo.',
  'Colors follows Dale Bley, after Brian Scherzer.',
  'Squads follows an unsigned club rule sheet.',
];
