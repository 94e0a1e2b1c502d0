import type { Kit } from "./training";

const CLOSE_ENOUGH = 0.001;

/** The plates for each side of the bar, heaviest first. Null if they cannot make the load. */
export function platesFor(load: number, { bar, plates }: Pick<Kit, "bar" | "plates">): number[] | null {
  const hopeless = new Set<string>();
  function fill(side: number, index: number): number[] | null {
    const plate = plates[index];
    if (Math.abs(side) < CLOSE_ENOUGH) return [];
    if (!plate || hopeless.has(`${side} ${index}`)) return null;
    for (let count = Math.min(plate.pairs, Math.floor(side / plate.weight + CLOSE_ENOUGH)); count >= 0; count--) {
      const rest = fill(side - count * plate.weight, index + 1);
      if (rest) return [...Array<number>(count).fill(plate.weight), ...rest];
    }
    hopeless.add(`${side} ${index}`);
    return null;
  }
  return fill((load - bar) / 2, 0);
}
