import { computed } from "@preact/signals";
import type { Model, ModelChoice } from "../../pkg/ardoise.js";
import { shellText } from "../i18n/texts";
import { models } from "../state/frame";
import { counts } from "./counts/views";
import { neighbours } from "./neighbours/views";
import { network } from "./network/views";
import type { ModelViews } from "./views";

export const MODELS: Record<Model, ModelViews> = { network, neighbours, counts };

/** For a control that chooses among these. */
export const modelOptions = (among: ModelChoice[]) =>
  Object.fromEntries(among.map((model) => [model, shellText.value.models[model]]));

export const shownModels = computed(() => models.value.map((model) => MODELS[model]));
/** The one that answers where there is room for only one. */
export const lead = computed(() => shownModels.value[0]);
/** The one whose working is shown and told. */
export const narrator = computed(
  () =>
    shownModels.value.find((each) => each.claimsStrip?.value) ??
    shownModels.value[shownModels.value.length - 1],
);
export const isQueryKept = computed(() => shownModels.value.some((each) => each.explainsQuery));
