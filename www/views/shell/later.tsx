// The rest of the page comes at the first touch or key, so that a poor connection gives a first
// screen soon, and losing it afterwards takes nothing away.
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { shellText } from "../../i18n/shell";
import { engine } from "../../state/engine";
import { notify } from "../../state/notices";

type Rest = typeof import("./rest");

const loaded = signal<Rest>();
let loading: Promise<unknown> | undefined;

function load() {
  loading ??= import("./rest").then((rest) => {
    loaded.value = rest;
  });
  return loading;
}

/** Nothing until it has arrived. */
export function rest() {
  if (!loaded.value) load().catch(() => notify(() => shellText.value.notLoaded, true));
  return loaded.value;
}

/** A component of the rest, which shows nothing until then. */
export const later =
  <Props extends object>(pick: (rest: Rest) => ComponentType<Props>) =>
  (props: Props) => {
    const arrived = rest();
    const Part = arrived && pick(arrived);
    return Part ? <Part {...props} /> : null;
  };

function prefetch() {
  engine.prefetch();
  // A failure is reported only when a part is really needed.
  load().catch(() => {});
}

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, prefetch, { once: true, capture: true });
}
