import { nth } from '@shared/lists';
import type { Uniform } from '@shared/scenario/uniforms';

export const PAINTS = {
  ink: '#15110d',
  pipeclay: '#f6f1e2',
  steel: '#d9dfe4',
  stock: '#6b3f1d',
  leather: '#4a3018',
  brass: '#e6bb55',
  sash: '#b81f35',
  felt: '#25232a',
};

export type Headdress = 'cocked' | 'round' | 'cap' | 'roach' | 'hair' | 'turban';

/** The colours a uniform is painted in. Each man takes one from every list. */
export interface Kit {
  dress: 'regular' | 'frontier' | 'woodland';
  coats: readonly string[];
  heads: readonly Headdress[];
  /** Hat felt, or turban cloth. */
  hats: readonly string[];
  skin: string;
  legs: string;
  /** Cross belts, a pouch strap, or a trade blanket. */
  trim: string;
  /** Facings, or silver armbands. */
  cuffs?: string;
}

const regular = {
  dress: 'regular',
  heads: ['cocked'],
  hats: [PAINTS.felt],
  skin: '#e2b08a',
  legs: '#ddd5bf',
  trim: PAINTS.pipeclay,
} as const;
const woodland = { dress: 'woodland', skin: '#b97d52', cuffs: PAINTS.steel } as const;

export const KITS: Record<Uniform, Kit> = {
  'us-regular': { ...regular, coats: ['#2b55b0'], cuffs: '#c2352b' },
  'british-regular': { ...regular, coats: ['#cf2f26'], cuffs: '#ecd05c' },
  militia: {
    dress: 'frontier',
    coats: ['#dccfa8', '#a9763f', '#7d8ea0', '#c9b07a', '#8a5a3a'],
    heads: ['round'],
    hats: ['#3b2c20', '#57402a', '#2a2724'],
    skin: '#e2b08a',
    legs: '#94703f',
    trim: PAINTS.leather,
  },
  ranger: {
    dress: 'frontier',
    coats: ['#23703f', '#1f653b', '#2a7a45'],
    heads: ['cap'],
    hats: [PAINTS.felt],
    skin: '#e2b08a',
    legs: '#b39a66',
    trim: '#d9c48e',
    cuffs: '#c2352b',
  },
  shawnee: {
    ...woodland,
    coats: ['#efe5cd', '#dcae3e', '#c4452f', '#e9dcc0', '#b03a2c'],
    heads: ['roach', 'hair'],
    hats: ['#2c467f'],
    legs: '#9c2a22',
    trim: '#9c2a22',
  },
  miami: {
    ...woodland,
    coats: ['#c4452f', '#efe5cd', '#b03a2c', '#dcae3e', '#c9502f'],
    heads: ['roach', 'roach', 'hair'],
    hats: ['#7a2450'],
    legs: '#27375c',
    trim: '#27375c',
  },
  delaware: {
    ...woodland,
    coats: ['#efe5cd', '#d98336', '#9b4a78', '#e6d3a8', '#c9645a'],
    heads: ['roach', 'hair', 'hair'],
    hats: ['#b0302a'],
    legs: '#1f5c58',
    trim: '#1f5c58',
  },
};

export const coatOf = (kit: Kit, seed: number): string => nth(kit.coats, Math.trunc(seed) % kit.coats.length);
