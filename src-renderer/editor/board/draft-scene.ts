import type { Scenario } from '@shared/scenario/scenario';
import type { Scene } from '../../table/scene';
import { CHAPTERS } from '../chapters';

const scenes = new WeakMap<Scenario, Scene>();

/** What all the chapters add to the table. */
export function sceneOf(draft: Scenario): Scene {
  const known = scenes.get(draft);
  if (known) return known;
  const parts = CHAPTERS.map((chapter) => chapter.scene(draft));
  const scene = {
    stands: parts.flatMap(({ stands = [] }) => stands),
    fallen: [],
    overlays: parts.flatMap(({ overlays = [] }) => overlays),
  };
  scenes.set(draft, scene);
  return scene;
}
