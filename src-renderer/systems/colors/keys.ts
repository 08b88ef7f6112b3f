export const KEYS: readonly [what: string, how: string][] = [
  ['Choose a row', 'Click it, or its company on the table; N for the next; bare ground for the battalion'],
  ['Choose an impulse', 'Click its cell, or step with , and . ; with none chosen, a march fills the turn'],
  ['Orders', 'G forward, H halt, O oblique, L wheel, Q double quick, K back, S flank, A about face, C charge, F form'],
  ['Change an order', 'The same key again for the other hand, or the next Form; Delete strikes it out'],
  [
    'March',
    'Drag what is selected; or M, then click the ground or steer with the arrows and Enter; or 1–9 for that many inches ahead',
  ],
  ['While marching', 'Shift+click or Shift+Enter for a waypoint; Alt or Q for the double quick'],
  ['Face', 'Drag a front-corner handle; or W, then left and right in 5° steps (45° with Shift)'],
  ['Fire', 'Click an enemy, or V and again for the next, then Enter; X holds or opens fire'],
  ['The whole sheet', 'T repeats last turn’s orders; J closes the gaps'],
  ['Panels', 'D for orders, fire, duties and staff in turn; Y for the log; Shift+click looks at an enemy'],
  ['At a stop', 'P pursues; H halts; X opens fire, if that is offered; U releases a reserve'],
  ['While both watch', 'I goes impulse by impulse; U calls for the curtain'],
  ['Seal, carry on', 'Enter, E or Ctrl+Enter'],
];
