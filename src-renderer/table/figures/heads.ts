// Heads from above. In a figure's own frame +x is forward and +y is his right.
import { line, modelled, oval, placed, type Brush } from '../paint/brush';
import type { Chance } from '../paint/chance';
import { tone } from '../paint/colour';
import { PAINTS, type Headdress, type Kit } from './kits';
import { outlined, through } from './strokes';

interface Sitter {
  kit: Kit;
  hat: string;
  leads: boolean;
  chance: Chance;
}

function feather(g: Brush, angle: number): void {
  placed(g, [-0.07, 0.02], Math.PI + angle, () => {
    oval(g, 0.09, 0, 0.1, 0.026, PAINTS.pipeclay);
    outlined(g, 0.01);
    oval(g, 0.17, 0, 0.03, 0.019, '#2a211b');
  });
}

function brow(g: Brush, { kit }: Sitter): void {
  oval(g, 0.045, 0, 0.105, 0.09, modelled(g, 0.045, 0, 0.11, kit.skin));
  outlined(g, 0.016);
  for (const side of [-1, 1]) oval(g, 0.04, side * 0.1, 0.016, 0.016, PAINTS.steel);
}

const HEADS: Record<Headdress, (g: Brush, sitter: Sitter) => void> = {
  cocked(g, { hat, leads }) {
    g.beginPath();
    g.moveTo(0.19, 0);
    g.quadraticCurveTo(0.07, 0.075, -0.055, 0.17);
    g.quadraticCurveTo(-0.12, 0, -0.055, -0.17);
    g.quadraticCurveTo(0.07, -0.075, 0.19, 0);
    outlined(g, 0.055);
    g.fillStyle = hat;
    g.fill();
    g.strokeStyle = leads ? PAINTS.brass : '#cfcabb';
    g.lineWidth = leads ? 0.024 : 0.013;
    g.stroke();
    oval(g, 0.015, 0, 0.07, 0.07, modelled(g, 0.015, 0, 0.07, hat, 0.4));
    if (leads) oval(g, 0, -0.12, 0.09, 0.035, PAINTS.pipeclay, 0.7);
  },
  round(g, { hat, leads, chance }) {
    oval(g, 0.035, 0, 0.165, 0.155, modelled(g, 0.035, 0, 0.17, hat, 0.25));
    outlined(g);
    oval(g, 0.035, 0, 0.1, 0.1, leads ? PAINTS.brass : tone(hat, -0.6));
    oval(g, 0.035, 0, 0.08, 0.08, modelled(g, 0.035, 0, 0.08, hat, 0.45));
    if (chance() < 0.4) oval(g, -0.03, -0.11, 0.09, 0.028, '#e8dcc0', 0.5);
  },
  cap(g, { hat, leads }) {
    oval(g, 0.02, 0, 0.115, 0.105, modelled(g, 0.02, 0, 0.12, hat, 0.45));
    outlined(g);
    oval(g, 0.115, 0, 0.03, 0.095, PAINTS.brass);
    outlined(g, 0.012);
    oval(g, -0.03, -0.085, 0.1, 0.03, leads ? PAINTS.pipeclay : '#63b065', 0.35);
  },
  roach(g, sitter) {
    brow(g, sitter);
    oval(g, 0.005, 0, 0.105, 0.075, modelled(g, 0, 0, 0.11, '#211c1f', 0.22));
    line(g, through(0.06, 0, -0.1, 0), '#cf4630', 0.03);
    if (sitter.chance() < 0.5) feather(g, -0.35);
  },
  hair(g, sitter) {
    brow(g, sitter);
    oval(g, -0.09, 0, 0.085, 0.055, '#1b1718');
    oval(g, 0.005, 0, 0.105, 0.098, modelled(g, 0, 0, 0.11, '#211c1f', 0.22));
    oval(g, -0.09, 0, 0.014, 0.035, PAINTS.steel);
    if (sitter.chance() < 0.5) feather(g, -0.35);
  },
  turban(g, sitter) {
    oval(g, 0.13, 0, 0.045, 0.09, PAINTS.steel);
    brow(g, sitter);
    oval(g, 0.005, 0, 0.105, 0.098, modelled(g, 0, 0, 0.11, sitter.hat, 0.22));
    for (const x of [-0.03, 0.04]) line(g, through(x - 0.02, -0.07, x + 0.02, 0.07), tone(sitter.hat, 0.45), 0.012);
    feather(g, -0.35);
    feather(g, 0.3);
  },
};

/** A war leader wears a cloth turban, plumes and a silver gorget. */
export function paintHead(g: Brush, kit: Kit, leads: boolean, chance: Chance): void {
  const headdress = leads && kit.dress === 'woodland' ? 'turban' : chance.pick(kit.heads);
  HEADS[headdress](g, { kit, hat: chance.pick(kit.hats), leads, chance });
}
