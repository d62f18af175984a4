import type { Box } from './geometry.js';

/** How far the mat reaches past the room that its cells were given. */
const RIM = 3;
const CAPTION = 15;
/** Narrower cells keep their size for the finger's sake, and get no caption. */
const MIN_CAPTIONED = 42;

/** What the reserve or the free cells lie on. */
export interface Mat extends Box {
  readonly hasCaption: boolean;
}

/** Lays a mat under the cells, which shrink to leave room for a caption if it `isNamed`. */
export function layMat(
  cells: [id: string, Box][],
  isNamed: boolean,
): { mat?: Mat; cells: [id: string, Box][] } {
  if (!cells.length) return { cells };
  const [[, first], [, last]] = [cells[0], cells.at(-1)!];
  const width = Math.max(...cells.map(([, box]) => box.x + box.width)) - first.x;
  const height = last.y + last.height - first.y;
  // The next pile is no further off than the cells are from each other.
  const gap = cells[1]?.[1].y === first.y ? cells[1][1].x - first.x - first.width : Infinity;
  const side = Math.min(RIM, gap);
  const hasCaption = isNamed && first.width >= MIN_CAPTIONED;
  // With no gap to show the mat in, it would not be seen once the cells are full.
  const isInset = hasCaption || (gap < 2 * RIM && first.width >= MIN_CAPTIONED);
  const scale = isInset ? Math.min(0.88, hasCaption ? (height - CAPTION - RIM) / height : 1) : 1;
  const left = first.x + (width * (1 - scale)) / 2;
  const top = first.y + (height * (1 - scale) - (hasCaption ? CAPTION : 0)) / 2;
  const shrink = (box: Box): Box => ({
    x: left + (box.x - first.x) * scale,
    y: top + (box.y - first.y) * scale,
    width: Math.round(box.width * scale),
    height: Math.round(box.height * scale),
  });
  return {
    mat: {
      x: first.x - side,
      y: first.y - RIM,
      width: width + 2 * side,
      height: height + 2 * RIM,
      hasCaption,
    },
    cells: cells.map(([id, box]) => [id, shrink(box)]),
  };
}
