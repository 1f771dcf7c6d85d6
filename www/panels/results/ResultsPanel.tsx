import { useComputed, useSignalEffect } from "@preact/signals";
import type { ComponentType } from "preact";
import { nameOf } from "../../i18n/names";
import { percent } from "../../i18n/numbers";
import { resultsText, simpleText, sketchText } from "../../i18n/texts";
import { call } from "../../state/engine";
import { hurry, isAllowed, summary, traits } from "../../state/frame";
import { simpleView } from "../../state/view";
import { Enlarge } from "../../ui/Enlarge";
import { Advice } from "../../ui/Panel";
import { ConfusionMatrix } from "../confusion/ConfusionMatrix";
import { Headline } from "./Headline";
import type { JudgedModel } from "./model";
import { Comparison, Scores } from "./Scores";
import "./results.css";

/** Keeps the scoring of a large table going, between other calls, and says how far it is. */
function Progress({ model, results, trains }: JudgedModel) {
  // While a model changes, its first sample is all that there is time for.
  const done = () => (trains && hurry.value ? 1 : (results.value?.progress ?? 1));
  const answered = useComputed(done);
  useSignalEffect(() => {
    if (done() < 1) call("survey", model);
  });
  if (answered.value === 1) return null;
  return (
    <label class="scoring muted">
      {resultsText.value.scoring({ share: percent(answered.value) })}
      <progress value={answered.value} />
    </label>
  );
}

/** What stands in the way of learning anything. */
function DataAdvice({ models }: { models: JudgedModel[] }) {
  const text = resultsText.value;
  const { counts, classCounts, classNames } = summary.value;
  const onlyClass = classCounts.indexOf(counts[0]);
  const noExamples = traits.value.drawsNetwork ? sketchText.value.noTarget : text.noExamples;
  // A model that needs no training is refused without examples, and its own panel says so.
  const canAdd = models.every(({ trains }) => trains) && isAllowed("data");
  if (counts[0] === 0) return canAdd && <Advice>{noExamples}</Advice>;
  return (
    onlyClass >= 0 && <Advice>{text.oneClass({ name: nameOf(classNames[onlyClass]) })}</Advice>
  );
}

/** Why the scores are not final, or mean nothing yet. */
const Waiting = ({ models }: { models: JudgedModel[] }) => (
  <>
    {models.map((each) => (
      <Progress key={each.model} {...each} />
    ))}
    <DataAdvice models={models} />
  </>
);

/** One model in detail, or several side by side. */
function InFull({ models }: { models: JudgedModel[] }) {
  const alone = models.length === 1 ? models[0] : undefined;
  return (
    <>
      {!alone && <Comparison models={models} />}
      {models.map(({ model, Curve }) => Curve && <Curve key={model} />)}
      <Waiting models={models} />
      {alone && (
        <div class="results-aside">
          <Scores {...alone} />
          {alone.Note && <alone.Note />}
          <ConfusionMatrix model={alone.model} hasThreshold={alone.hasThreshold} />
        </div>
      )}
    </>
  );
}

const InBrief = ({ models }: { models: JudgedModel[] }) => (
  <>
    <div class="panel-head">
      <h2>{simpleText.value.score}</h2>
    </div>
    {models.map((each) => (
      <Headline key={each.model} {...each} isNamed={models.length > 1} />
    ))}
    <Waiting models={models} />
    {models.map(({ model, trains, Curve }) => trains && Curve && <Curve key={model} />)}
  </>
);

/** `Own` is what the board has to show of the models. */
export function ResultsPanel({ models, Own }: { models: JudgedModel[]; Own?: ComponentType }) {
  const title = resultsText.value.results;
  const hasMatrix =
    !simpleView.value && models.length === 1 && summary.value.task !== "values" && !Own;
  return (
    <section class={`panel area-results ${hasMatrix ? "two-columns" : ""}`} aria-label={title}>
      <Enlarge area="results" title={title} />
      {Own && <Own />}
      {simpleView.value ? <InBrief models={models} /> : <InFull models={models} />}
    </section>
  );
}
