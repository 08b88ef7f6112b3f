/** What the editor's table does, and how. */
export const EDITOR_KEYS: readonly [what: string, how: string][] = [
  ['Select', 'Click a piece; N and Shift+N go through those of the open chapter'],
  ['Move', 'Drag, with Shift for whole inches; the arrow keys move 1″, or 0.1″ with Shift'],
  ['Reshape', 'Drag a grip; or C and Shift+C to choose one, then the arrow keys'],
  ['Add or remove a corner', 'Drag the dot between two corners; Alt+click a corner, or Delete on it'],
  ['Turn', '[ and ] turn 15°, or 1° with Shift'],
  ['Duplicate, remove', 'Ctrl+D, Delete'],
  ['Draw', 'Click each corner, or drag freehand; or the arrow keys and Enter'],
  ['Finish drawing', 'Double-click, Enter, or click the first corner; by keys, Enter twice'],
  ['Take a corner back', 'Backspace'],
  ['Undo, redo, cancel', 'Ctrl+Z, Ctrl+Shift+Z, Esc'],
  ['Inch grid', 'G'],
  ['Pan', 'Drag open ground, or with the right button or Space; the arrow keys with nothing selected'],
  ['Zoom', 'Wheel or pinch; + and −; 0 fits the table'],
];
