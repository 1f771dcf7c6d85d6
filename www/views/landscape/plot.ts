import "./landscape.css";

export type Point = [number, number];

/** From values in `range` to positions between `from` and `to`. */
export const scale =
  ([low, high]: Point, from: number, to: number) =>
  (value: number) =>
    from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);

export const polyline = (points: Point[]) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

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
