// Each building is painted about its centre, with its length along x.
import { outlineOf } from '@shared/geometry/feature-shapes';
import { radians, type Point } from '@shared/geometry/point';
import type { FeatureOf } from '@shared/scenario/terrain';
import { casting, haze, line, localSun, oval, placed, shape, TAU, type Brush } from '../paint/brush';
import type { Chance } from '../paint/chance';
import { tone } from '../paint/colour';
import { paintLog, paintSawnLog } from './materials';
import { prop, type Prop } from './patch';
import { featuresOf, type Site } from './site';

/** `x` and `y` are half the length and half the width. */
type Builder = (g: Brush, x: number, y: number, chance: Chance) => void;

interface Roofing {
  hex: string;
  /** The size of one shingle or board, down the slope and along the eave. */
  course: number;
  breadth: number;
}

const CENTRE: Point = [0, 0];
const corners = (x: number, y: number): Point[] => [
  [-x, -y],
  [x, -y],
  [x, y],
  [-x, y],
];

function paintMass(g: Brush, outline: readonly Point[], height: number): void {
  for (const share of [0.25, 0.62, 1]) casting(g, height * share, 0.22, 0.36, () => shape(g, outline, '#2a1f14'));
}

/** The eave runs along y = `eave`; the plane narrows by `hip` at each end as it rises `depth` to the ridge. */
function paintRoofPlane(
  g: Brush,
  half: number,
  eave: number,
  depth: number,
  hip: number,
  roofing: Roofing,
  chance: Chance,
): void {
  const { hex, breadth } = roofing;
  const lit = localSun(g)[1] * 0.34 - 0.06;
  const ridge = eave - depth;
  const courses = Math.max(1, Math.round(depth / roofing.course));
  const course = depth / courses;
  g.save();
  shape(
    g,
    [
      [-half, eave],
      [half, eave],
      [half - hip, ridge],
      [hip - half, ridge],
    ],
    tone(hex, lit * 0.5 - 0.55),
  );
  g.clip();
  for (let n = 0; n < courses; n++) {
    const y = ridge + n * course;
    for (let x = -half - chance() * breadth; x < half;) {
      const width = breadth * chance.range(0.7, 1.3);
      const light = lit + chance.spread(0.09) + 0.06 - (n / courses) * 0.12;
      const length = course - chance.range(0.015, 0.04);
      g.fillStyle = tone(hex, light);
      g.fillRect(x, y, width - 0.014, length);
      g.fillStyle = tone(hex, light - 0.16);
      g.fillRect(x, y, width - 0.014, 0.04);
      g.fillRect(x + width * chance.range(0.2, 0.7), y, 0.009, length * chance());
      x += width;
    }
  }
  for (let n = half * depth * 2; n > 0; n--) {
    haze(g, chance.spread(half), eave - chance() * depth, chance.range(0.2, 0.5), [52, 62, 30], 0.16, 0);
  }
  g.restore();
}

function paintGable(g: Brush, x: number, y: number, roofing: Roofing, chance: Chance): void {
  for (const turn of [0, TAU / 2]) placed(g, CENTRE, turn, () => paintRoofPlane(g, x, y, y, 0, roofing, chance));
  for (const end of [-x, x]) paintLog(g, [end, -y], [end, y], 0.05, roofing.hex);
  paintLog(g, [-x, 0], [x, 0], 0.1, '#a8916c');
}

function paintHipped(g: Brush, x: number, y: number, roofing: Roofing, chance: Chance): void {
  const rise = Math.min(x, y);
  for (let side = 0; side < 4; side++) {
    const [half, eave] = side % 2 ? [y, x] : [x, y];
    placed(g, CENTRE, (side * TAU) / 4, () => paintRoofPlane(g, half, eave, rise, rise, roofing, chance));
  }
  for (const [cx, cy] of corners(x, y)) {
    paintLog(g, [cx, cy], [cx - Math.sign(cx) * rise, cy - Math.sign(cy) * rise], 0.055, '#9d8460');
  }
  paintLog(g, [rise - x, rise - y], [x - rise, y - rise], 0.055, '#9d8460');
}

/** Notched logs show past the eaves. */
function paintLogWalls(g: Brush, x: number, y: number): void {
  for (const inset of [0.24, 0.08]) {
    for (const side of [-1, 1]) {
      paintSawnLog(g, [-x - 0.12, side * (y - inset)], [x + 0.12, side * (y - inset)], 0.15, '#75522f');
      paintSawnLog(g, [side * (x - inset), -y - 0.12], [side * (x - inset), y + 0.12], 0.15, '#75522f');
    }
  }
}

function paintChimney(g: Brush, at: Point, chance: Chance): void {
  placed(g, at, 0, () => {
    casting(g, 0.28, 0.1, 0.6, () => shape(g, corners(0.24, 0.24), '#57534a'));
    for (const x of [-0.23, -0.07, 0.09]) {
      for (const y of [-0.23, -0.07, 0.09]) {
        g.fillStyle = tone('#a59d8a', chance.spread(0.18));
        g.fillRect(x, y, 0.145, 0.145);
      }
    }
    shape(g, corners(0.11, 0.11), '#1d1813');
  });
}

function paintTurret(g: Brush, half: number, turn: number, hex: string, chance: Chance): void {
  placed(g, CENTRE, turn, () => {
    casting(g, half * 0.75, 0.14, 0.7, () => shape(g, corners(half + 0.03, half + 0.03), '#2a1f14'));
    paintHipped(g, half, half, { hex, course: 0.13, breadth: 0.12 }, chance);
  });
}

const blockhouse: Builder = (g, x, y, chance) => {
  paintMass(g, corners(x - 0.05, y - 0.05), 1.1);
  paintLogWalls(g, x, y);
  casting(g, 0.1, 0.14, 0.75, () => shape(g, corners(x - 0.23, y - 0.23), '#2a1f14'));
  paintHipped(g, x - 0.26, y - 0.26, { hex: '#8f6f4a', course: 0.21, breadth: 0.18 }, chance);
  paintTurret(g, Math.min(x, y) * 0.32, TAU / 8, '#b39668', chance);
  paintChimney(g, [-x * 0.62, y * 0.3], chance);
};

const cabin: Builder = (g, x, y, chance) => {
  paintMass(g, corners(x - 0.05, y - 0.05), 0.7);
  paintLogWalls(g, x, y);
  casting(g, 0.08, 0.1, 0.7, () => shape(g, corners(x - 0.12, y - 0.14), '#2a1f14'));
  paintGable(
    g,
    x - 0.14,
    y - 0.16,
    { hex: chance.pick(['#8d7b62', '#94764f', '#857c6c']), course: 0.24, breadth: 0.17 },
    chance,
  );
  paintChimney(g, [x - 0.26, 0], chance);
};

const barn: Builder = (g, x, y, chance) => {
  paintMass(g, corners(x, y), 1);
  paintGable(g, x - 0.02, y - 0.02, { hex: '#835637', course: 0.85, breadth: 0.2 }, chance);
  paintTurret(g, Math.min(x, y) * 0.2, 0, '#9a9180', chance);
};

/** Sheets of elm bark on a barrel vault, held down by a frame of poles. */
const longhouse: Builder = (g, x, y, chance) => {
  const round = Math.min(x, y) * 0.7;
  const traceWalls = (): void => {
    g.beginPath();
    g.roundRect(-x, -y, x * 2, y * 2, round);
  };
  const sun = localSun(g);
  const acrossVault = (share: number): number => (Math.sin(share * 1.25) / Math.sin(1.25)) * y;
  g.fillStyle = '#2f2417';
  traceWalls();
  for (const reach of [0.2, 0.45, 0.7]) casting(g, reach, 0.22, 0.38, () => g.fill());
  g.save();
  g.clip();
  for (let row = -4; row < 4; row++) {
    const [top, bottom] = [acrossVault(row / 4), acrossVault((row + 1) / 4)];
    for (let left = -x - chance() * 0.5; left < x;) {
      const width = chance.range(0.45, 0.8);
      g.fillStyle = tone('#8c7654', chance.spread(0.11));
      g.fillRect(left, top, width - 0.02, bottom - top - 0.022);
      g.fillStyle = 'rgba(48,34,18,0.24)';
      for (let n = 0; n < 7; n++)
        g.fillRect(left + chance() * width, top, 0.014, (bottom - top) * chance.range(0.4, 1));
      left += width;
    }
  }
  const ribs = Math.max(2, Math.round(x / 0.45));
  for (let n = 1; n < ribs; n++) {
    const at = -x + (n * x * 2) / ribs;
    paintLog(g, [at, -y], [at + chance.spread(0.05), y], 0.05, '#b39c70');
  }
  for (const share of [-0.66, -0.25, 0.25, 0.66])
    paintLog(g, [-x, acrossVault(share)], [x, acrossVault(share)], 0.05, '#b39c70');
  const shadeSlope = (from: Point, to: Point, lit: number): void => {
    const fade = g.createLinearGradient(...from, ...to);
    fade.addColorStop(0, tone('#8c7654', lit > 0 ? 1 : -1, 0));
    fade.addColorStop(0.6, tone('#8c7654', lit > 0 ? 1 : -1, Math.abs(lit) * 0.22));
    fade.addColorStop(1, tone('#8c7654', -1, 0.38 - lit * 0.3));
    shape(g, corners(x, y), fade);
  };
  for (const side of [-1, 1]) {
    shadeSlope(CENTRE, [0, side * y], side * sun[1]);
    shadeSlope([side * (x - round), 0], [side * x, 0], side * sun[0]);
  }
  g.restore();
  const hearths = Math.max(1, Math.round(x / 1.1));
  for (let n = 0; n < hearths; n++) {
    const at = ((n + 0.5) / hearths - 0.5) * x * 1.7;
    haze(g, at, 0, 0.45, [24, 20, 16], 0.5);
    oval(g, at, 0, 0.16, 0.13, '#15110d');
    line(
      g,
      [
        [at - 0.2, -0.15],
        [at + 0.2, -0.15],
      ],
      '#b39c70',
      0.05,
    );
  }
};

const BUILDERS: Record<FeatureOf<'building'>['style'], Builder> = { blockhouse, cabin, barn, longhouse };

export const buildings = (site: Site): Prop[] =>
  featuresOf(site.table, 'building').map((building) => {
    const { style, centre, facing, length, width } = building;
    return prop(outlineOf(building), 1.6, ({ g }, chance) =>
      placed(g, centre, radians(facing), () => BUILDERS[style](g, length / 2, width / 2, chance)),
    );
  });
