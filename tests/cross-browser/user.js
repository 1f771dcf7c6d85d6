// What a user does, on top of a driver's few verbs.
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 20_000;

export function userOf(driver) {
  /** Waits for a function of the page to give something. */
  async function until(what, action, ...args) {
    for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(100)) {
      const found = await driver.evaluate(action, ...args);
      if (found) return found;
    }
    throw new Error(`Waited in vain for ${what}`);
  }

  /** The box of the first element whose name or text begins with `name`. */
  const boxOf = (selector, name = "") =>
    until(
      `${selector} ${name}`,
      (selector, name) =>
        [...document.querySelectorAll(selector)]
          .find((element) =>
            (element.getAttribute("aria-label") ?? element.textContent).startsWith(name),
          )
          ?.getBoundingClientRect()
          .toJSON(),
      selector,
      name,
    );

  /** Drags through spots given as shares of a box. */
  const stroke = (box, spots) =>
    driver.drag(
      spots.map(([x, y]) => [box.x + x * box.width, box.y + y * box.height].map(Math.round)),
    );

  return {
    until,
    draw: async (selector, ...spots) => stroke(await boxOf(selector), spots),
    click: async (name) => stroke(await boxOf("button:enabled", name), [[0.5, 0.5]]),
    see: (selector, pattern) =>
      until(
        `${pattern} in ${selector}`,
        (selector, source) =>
          new RegExp(source).test(document.querySelector(selector)?.textContent ?? ""),
        selector,
        pattern.source,
      ),
  };
}
