// A mouse and a finger that draw on a pad, by default the Sketch's, in pixels from its top left corner.
import type { Locator, Page } from "@playwright/test";

export type Point = [number, number];

export interface Hand {
  /** Several paths are several fingers, which move together. */
  stroke(...paths: Point[][]): Promise<void>;
  tap(at: Point): Promise<void>;
}

export const padOf = (page: Page) => page.getByRole("application", { name: "Sketch pad" });

async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error("not on screen");
  return box;
}

/** A point of something on the pad, as shares of its width and height. */
export async function within(locator: Locator, across = 0.5, down = 0.5): Promise<Point> {
  const [pad, box] = [await boxOf(padOf(locator.page())), await boxOf(locator)];
  return [box.x + box.width * across - pad.x, box.y + box.height * down - pad.y];
}

export function mouse(page: Page): Hand {
  async function stroke(path: Point[]) {
    const { x, y } = await boxOf(padOf(page));
    for (const [index, point] of path.entries()) {
      await page.mouse.move(x + point[0], y + point[1]);
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
  return { stroke, tap: (at) => stroke([at]) };
}

export async function finger(page: Page, surface = padOf(page)): Promise<Hand> {
  const session = await page.context().newCDPSession(page);
  async function stroke(...paths: Point[][]) {
    const { x, y } = await boxOf(surface);
    for (const index of paths[0].keys()) {
      await session.send("Input.dispatchTouchEvent", {
        type: index === 0 ? "touchStart" : "touchMove",
        touchPoints: paths.map((path, id) => ({
          id,
          x: x + path[index][0],
          y: y + path[index][1],
        })),
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  return { stroke, tap: (at) => stroke([at]) };
}

export const traced = (count: number, at: (share: number) => Point) =>
  Array.from({ length: count + 1 }, (_, step) => at(step / count));

/** Wobbly, and not closed. */
export const circle = ([x, y]: Point) =>
  traced(14, (share) => {
    const radius = 32 + 2 * Math.sin(17 * share);
    return [x + radius * Math.cos(5.9 * share), y + radius * Math.sin(5.9 * share)];
  });

export const line = (from: Point, to: Point) =>
  traced(3, (share) => [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]);
