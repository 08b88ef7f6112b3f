export const KEYS: readonly [what: string, how: string][] = [
  ['Choose a row', 'Click it, or its company on the table; N for the next, Shift+N for the last'],
  ['Choose an impulse', 'Click its cell, or 1–5; with none chosen, an order fills the turn'],
  ['Orders', 'F forward, H halt, O oblique, L wheel, Q double quick, K back, S flank, A about face, C charge, G form'],
  ['Particulars', 'The same key again for the other hand; [ and ] for less and more; Delete strikes out'],
  ['March', 'Drag a company or the regiment’s plate; or M, then click the ground or steer with the arrows and Enter'],
  ['While marching', 'Shift+click or Shift+Enter for a waypoint; Alt or Q for the double quick'],
  ['Face', 'Drag a front-corner handle; or W, then left and right in 5° steps (45° with Shift)'],
  ['Fire', 'V to name a target, again for the next, then Enter; X to hold or open fire'],
  ['The whole sheet', 'T repeats last turn’s orders; J closes the gaps'],
  ['Panels', 'Y for orders, fire, duties and the log in turn'],
  ['Seal, carry on', 'Enter, E or Ctrl+Enter'],
];
