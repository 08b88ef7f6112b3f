// How far apart two colours look to an eye that lacks one kind of cone. Colours are red, green and blue from 0 to 255.
import { mix, rgb } from '@renderer/table/paint/colour';

/** Machado, Oliveira and Fernandes's model (2009) at full severity. It works on linear light. */
export const EYES = {
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
  'full colour vision': [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
};

/** The two steps from linear light to Oklab. */
const CONES = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const OPPONENTS = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];

const times = (matrix, [x, y, z]) => matrix.map(([a, b, c]) => a * x + b * y + c * z);

const linear = (colour) =>
  (typeof colour === 'string' ? rgb(colour) : colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));

/** In Oklab, where black to white is 100 and about 2 can just be seen. */
export function distance(one, other, eye) {
  const [a, b] = [one, other].map((colour) => {
    const seen = times(eye, linear(colour)).map((value) => Math.min(1, Math.max(0, value)));
    return times(OPPONENTS, times(CONES, seen).map(Math.cbrt));
  });
  return 100 * Math.hypot(...a.map((value, axis) => value - b[axis]));
}

/** As the web's accessibility guidelines reckon it. */
export function contrast(one, other) {
  const lights = [one, other].map((colour) => times([[0.2126, 0.7152, 0.0722]], linear(colour))[0] + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}

/** An `rgba()` colour laid over another. */
export function over(ground: string, paint: string) {
  const [red, green, blue, alpha] = paint.match(/[\d.]+/g).map(Number);
  return mix(rgb(ground), [red, green, blue], alpha);
}
