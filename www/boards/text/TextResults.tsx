// What each model writes by itself, and the scores that only a text has.
import { computed } from "@preact/signals";
import type { Model, Origin } from "../../../pkg/ardoise.js";
import { fixed, percent } from "../../i18n/numbers";
import { shellText, textText } from "../../i18n/texts";
import { PARTS } from "../../panels/parts";
import { useCalmView } from "../../state/calm";
import { isCompared, models, summary } from "../../state/frame";
import { textScene, unit, write } from "../../state/text";
import { Detail } from "../../ui/Detail";
import { IconButton } from "../../ui/Icon";
import "./samples.css";

export function OriginTag({ origin }: { origin: Origin }) {
  const { name, hint } = textText.value.origins[origin];
  return (
    <small class={`origin ${origin}`} title={hint}>
      {name}
    </small>
  );
}

/** Letters in a line, on average, past which a sample needs two rows. */
const LONG_LINE = 20;

const hasLongLines = computed(() => {
  const { examples = 0, lines = [0, 0, 0] } = textScene.value ?? {};
  return unit.value === "word" || examples > LONG_LINE * (lines[0] + lines[1] + lines[2]);
});

function Samples({ model }: { model: Model }) {
  const count = (hasLongLines.value ? 4 : 6) / (isCompared.value ? 2 : 1);
  const samples = useCalmView("textSamples", [model, count]).value ?? [];
  return (
    <ul
      class={`text-samples ${hasLongLines.value ? "long" : "short"}`}
      style={{ "--count": count }}
    >
      {samples.map(({ text, origin, cut }, at) => (
        <li key={at}>
          <span dir="auto" title={text}>
            {cut ? `${text}…` : text}
          </span>
          <OriginTag origin={origin} />
        </li>
      ))}
    </ul>
  );
}

function Agreement({ model }: { model: Model }) {
  const score = useCalmView("agreement", [model]).value;
  if (!score?.count) return null;
  const inFull = textText.value.agreement({ count: score.count });
  return (
    <p class="text-score" data-score="agreement">
      <b>{percent(score.right / score.count)}</b>
      <small title={inFull}>{isCompared.value ? textText.value.verbsAgree : inFull}</small>
    </p>
  );
}

/** The counts have no curve to read it from. */
function HeldOutError({ model }: { model: Model }) {
  const part = PARTS[summary.value.counts.findLastIndex((count) => count > 0)];
  const score = useCalmView("textError", part && [model, part]).value;
  if (!score) return null;
  return (
    <p class="text-score" data-score="error">
      <b>{fixed(score.error, 2)}</b>
      <small>{textText.value.error({ part: shellText.value.parts[part] })}</small>
    </p>
  );
}

export function TextResults() {
  const text = textText.value;
  const hasVerbs = textScene.value?.ready?.startsWith("sentences");
  return (
    <section class="text-results" aria-label={text.samples} data-control="samples">
      <div class="panel-head">
        <h2>{text.samples}</h2>
        <Detail>
          <IconButton
            icon="restart"
            class="quiet push"
            label={text.resample}
            onClick={() => write("resample")}
          />
        </Detail>
      </div>
      {models.value.map((model) => (
        <div key={model} data-model={model}>
          {isCompared.value && <h3>{shellText.value.models[model]}</h3>}
          <Samples model={model} />
          <div class="row">
            {hasVerbs && <Agreement model={model} />}
            <Detail>{models.value.includes("counts") && <HeldOutError model={model} />}</Detail>
          </div>
        </div>
      ))}
    </section>
  );
}
