// Measures of what is on screen, which return the faults that they find.
import type { Page } from "@playwright/test";

const CONTROLS = "button, input, select, textarea, summary, a[href], [role=button], [role=slider]";

/** Words in a sentence, and neurons and biases, which share the height of their layer. */
const CROWDED = ".gloss, .neuron *";

/** The visible controls that a finger cannot reach over `side` pixels, both across and down. */
export const smallTargets = (page: Page, { within = "body", except = CROWDED, side = 44 } = {}) =>
  page
    .locator(within)
    .last()
    .evaluate(
      (root, { selector, side }) =>
        [...root.querySelectorAll<HTMLInputElement>(selector)].flatMap((control) => {
          const box = control.getBoundingClientRect();
          const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
          const hits = (x: number, y: number) => {
            const top = document.elementFromPoint(x, y);
            return control.contains(top) || top?.closest("label")?.control === control;
          };
          if (control.matches(":disabled") || !hits(x, y)) return [];
          const reach = (dx: number, dy: number) => {
            let far = 0;
            while (far < side && hits(x + dx * (far + 0.5), y + dy * (far + 0.5))) far++;
            return far;
          };
          const size = [reach(-1, 0) + reach(1, 0), reach(0, -1) + reach(0, 1)];
          // What is partly scrolled out of view counts in full.
          for (let at = control.parentElement; at; at = at.parentElement) {
            if (!/auto|scroll/.test(getComputedStyle(at).overflow)) continue;
            const frame = at.getBoundingClientRect();
            if (box.left < frame.left || box.right > frame.right) size[0] = box.width;
            if (box.top < frame.top || box.bottom > frame.bottom) size[1] = box.height;
          }
          // A pixel is lost when an edge falls between two.
          if (Math.min(...size) >= side - 1) return [];
          const name = control.ariaLabel ?? control.textContent;
          return [`${name} (${control.className || control.localName}): ${size.join(" x ")}`];
        }),
      { selector: `:is(${CONTROLS}):not(${except || ":root"})`, side },
    );

/** The visible texts that their box cuts short. */
export const clippedTexts = (page: Page, within = "body") =>
  page
    .locator(within)
    .last()
    .evaluate((root) => {
      // A text runs on past its panel, and an untrained model writes lines of any length.
      const endless = ".token-flow, .text-samples li > span";
      const isCut = (element: Element) => {
        const style = getComputedStyle(element);
        if (element instanceof HTMLSelectElement) {
          const ruler = new OffscreenCanvas(1, 1).getContext(
            "2d",
          ) as OffscreenCanvasRenderingContext2D;
          ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
          const arrow = style.appearance === "none" ? 0 : 16;
          const padding =
            Number.parseFloat(style.paddingLeft) + Number.parseFloat(style.paddingRight);
          const { width } = ruler.measureText(element.selectedOptions[0]?.text ?? "");
          return width > element.clientWidth - padding - arrow + 1;
        }
        const hasText = [...element.childNodes].some(
          (node) => node instanceof Text && node.data.trim(),
        );
        if (!hasText || element.closest(`.visually-hidden, svg, ${endless}`)) return false;
        if (style.textOverflow === "ellipsis" && element.scrollWidth > element.clientWidth)
          return true;
        const range = new Range();
        range.selectNodeContents(element);
        const text = range.getBoundingClientRect();
        for (let at: Element | null = element; at; at = at.parentElement) {
          const { overflowX, overflowY, position } = getComputedStyle(at);
          const box = at.getBoundingClientRect();
          const isWider = text.left < box.left - 1 || text.right > box.right + 1;
          const isTaller = text.top < box.top - 4 || text.bottom > box.bottom + 4;
          if (isWider && (/hidden|clip/.test(overflowX) || at.matches("button, .panel")))
            return true;
          if (isTaller && /hidden|clip/.test(overflowY)) return true;
          if (position === "fixed" || /auto|scroll/.test(overflowX + overflowY)) break;
        }
        return false;
      };
      return [...root.querySelectorAll("*")]
        .filter(
          (element) => element.checkVisibility({ visibilityProperty: true }) && isCut(element),
        )
        .map((element) => `${element.textContent} (${element.className || element.localName})`);
    });
