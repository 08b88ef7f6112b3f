/** Every way through a linked campaign, as its battles with their winners and the id that it ends at. */
export function pathsOf(linked, at = linked.first, battles = []) {
  const stage = linked.stages[at];
  if (!stage) return [{ battles, end: at }];
  if (battles.some(({ id }) => id === at)) throw new Error(`${at} leads back to itself`);
  return Object.entries(stage.next).flatMap(([winner, next]) =>
    pathsOf(linked, next, [...battles, { id: at, stage, winner }]),
  );
}
