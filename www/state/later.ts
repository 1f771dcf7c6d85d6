// Code that the first screen does without. It comes at the first touch, or as soon as it is needed.
import { signal } from "@preact/signals";
import { type ComponentType, h } from "preact";
import { shellText } from "../i18n/texts";
import { notify } from "./notices";

const waiting: (() => Promise<unknown>)[] = [];

/** Browsers do not ask again for a script that failed, so only a reload can help. */
export const reportUnfetched = () => notify(() => shellText.value.noCode, true);

/** Reading `value` asks for the module, and wakes the reader when it has come. */
export function later<Module>(load: () => Promise<Module>) {
  const module = signal<Module>();
  let loading: Promise<Module> | undefined;
  const fetch = () => {
    loading ??= load().then((loaded) => {
      module.value = loaded;
      return loaded;
    });
    return loading;
  };
  waiting.push(fetch);
  return {
    fetch,
    get value() {
      if (!module.value) fetch().catch(reportUnfetched);
      return module.value;
    },
    /** One of its components, which draws nothing until then. */
    component<Props extends object>(pick: (module: Module) => ComponentType<Props>) {
      return (props: Props) => (this.value ? h(pick(this.value), props) : null);
    },
  };
}

/** A failure is reported when the code is needed. */
export const fetchLaterCode = () => Promise.allSettled(waiting.map((fetch) => fetch()));
