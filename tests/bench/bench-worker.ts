// What the engine's benchmarks run in a worker, bundled as the game's own is.
import { playGame } from '@main/simulation/game';
import { systemOf } from '@main/systems/registry';
import { bySide } from '@shared/protocol/side';

/**
 * One game on a map that this thread has not seen, so surveying the ground and finding routes are counted. Making the
 * map is not. `processorMs` is the whole process's, so it counts the compiler's and the collector's threads too.
 */
export function timedGame({ system, map, times = 1, players, seed }) {
  const module = systemOf(system);
  const scenario = structuredClone(module.generate(map, times * module.quick.sizes.usual));
  // Each action is checked once, against the view of the side that chose it.
  const sides = [];
  const check = (setup, view, action) => (sides.push(view.viewer), module.rules.check(setup, view, action));
  const before = process.cpuUsage();
  const record = playGame({ ...module, rules: { ...module.rules, check } }, { scenario, players, seed });
  const { user, system: kernel } = process.cpuUsage(before);
  const { winner, actions, stall, decisionMs } = record;
  const thinkingMs = bySide((side) => decisionMs.filter((_, action) => sides[action] === side));
  return { winner, actions, stall, thinkingMs, processorMs: (user + kernel) / 1000 };
}
