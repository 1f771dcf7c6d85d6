import type { Point } from "../../../ui/plot";

/** Where a grid of values crosses `level`, by marching squares, in columns and rows. */
export function contour(grid: number[][], level: number) {
  const segments: Point[][] = [];
  for (let row = 1; row < grid.length; row++) {
    for (let column = 1; column < grid[row].length; column++) {
      const corners: Point[] = [
        [column - 1, row - 1],
        [column, row - 1],
        [column, row],
        [column - 1, row],
      ];
      const crossings = corners.flatMap(([x, y], at): Point[] => {
        const [nextX, nextY] = corners[(at + 1) % 4];
        const [here, there] = [grid[y][x], grid[nextY][nextX]];
        const share = (level - here) / (there - here);
        return here < level === there < level
          ? []
          : [[x + (nextX - x) * share, y + (nextY - y) * share]];
      });
      while (crossings.length > 0) segments.push(crossings.splice(0, 2));
    }
  }
  return segments;
}
