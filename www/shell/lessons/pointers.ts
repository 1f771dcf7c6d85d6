// Rings the controls that a step of a lesson asks for.
import { confusionText } from "../../i18n/confusion";
import { planeText } from "../../i18n/plane";
import { settingsText } from "../../i18n/settings";
import { shellText } from "../../i18n/shell";
import { sketchText } from "../../i18n/sketch";
import { landscapeText } from "../../i18n/strip";
import { trainingText } from "../../i18n/training";
import type { Pointer } from "../../lessons/types";

const RING = "outline: 3px solid var(--accent); outline-offset: 1px; border-radius: var(--radius)";

const named = (label: string) => `[aria-label=${JSON.stringify(label)}]`;
const key = (shortcut: string) => `.training [aria-keyshortcuts=${shortcut}]`;

/** A control inside a menu comes with the button that opens it. */
function selectors(): Record<Pointer, string> {
  const [settings, plane] = [settingsText.value, planeText.value];
  const inSettings = ([label]: string[]) => `button${named(settings.settings)}, ${named(label)}`;
  const dataMenu = (at: number) => `.plane .panel-head .guard > button:nth-of-type(${at})`;
  return {
    propagate: key("P"),
    learn: key("L"),
    step: key("S"),
    play: key("Space"),
    rate: ".rate input",
    restart: named(trainingText.value.restart),
    model: `.header ${named(shellText.value.model)}`,
    weights: ".diagram .weight",
    neurons: ".layer-controls .stepper, .folded:not(:last-child) > .activation",
    layers: ".network .panel-head .stepper",
    activations: ".layer-controls:not(:last-child) > .activation",
    settings: `button${named(settings.settings)}`,
    backwardRule: inSettings(settings.blame),
    initialWeights: inSettings(settings.initial),
    decay: inSettings(settings.decay),
    penalty: inSettings(settings.l2),
    bestValidation: inSettings(settings.patience),
    readyData: dataMenu(1),
    size: `${dataMenu(2)}, ${named(plane.count[0])}`,
    endless: `${dataMenu(2)}, ${named(plane.fresh[0])}`,
    tools: `.plane > .segmented, .class-chips`,
    map: ".plane-map",
    addClass: named(plane.addClass),
    pad: ".studio .surface",
    addImage: ".add-image, .class-bars",
    truthTable: ".rows-table .bit",
    prepare: ".table-panel > .panel-head > button, .column-editor",
    split: ".table-panel > .panel-head > button, .table-split",
    tables: ".table-source",
    tableErrors: ".table-panel > .segmented > :last-child",
    threshold: `${named(confusionText.value.details)}, .threshold`,
    landscape: `button${named(landscapeText.value.open)}`,
    sketchWeights: `.sketch ${named(sketchText.value.weights)}, .sketch-pad input`,
    paper: ".sketch-pad",
    k: ".k-field",
  };
}

/** Returns the way to stop. */
export function pointAt(pointers: Pointer[]) {
  const all = selectors();
  // Rules, so that controls drawn later, as in a menu, are found too.
  const sheet = new CSSStyleSheet();
  for (const name of pointers) {
    sheet.insertRule(`:is(${all[name]}):not(:focus-visible) { ${RING} }`);
  }
  document.adoptedStyleSheets = [sheet];
  return () => {
    document.adoptedStyleSheets = [];
  };
}
