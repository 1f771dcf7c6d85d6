import type { ComponentChildren } from "preact";
import type { Part } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { percent } from "../../i18n/numbers";
import { resultsText, shellText, sketchText } from "../../i18n/texts";
import { scores, summary, traits } from "../../state/frame";
import { Glossed } from "../../ui/Glossed";
import { Advice } from "../../ui/Panel";
import { ConfusionMatrix } from "../confusion/ConfusionMatrix";
import { PARTS } from "../parts";
import { Baseline } from "./Baseline";
import { ErrorCurve } from "./ErrorCurve";
import { Threshold } from "./Threshold";
import "./results.css";

type Tallies = Partial<Record<Part, { correct: number | undefined; count: number }>>;

/** The share of right answers in each part that has examples, and the settings behind it. */
export function Accuracy({ tallies, children }: { tallies: Tallies; children: ComponentChildren }) {
  const text = resultsText.value;
  if (tallies.train?.correct === undefined) return null;
  const hasThree = PARTS.every((part) => tallies[part]?.correct !== undefined);
  const hasMany = summary.value.classNames.length > 4;
  return (
    <section
      class={`accuracy ${hasThree ? "three-parts" : ""} ${hasMany ? "many-classes" : ""}`}
      aria-label={text.correct}
    >
      <h3>
        <Glossed text={text.correct} isLabel /> {children}
      </h3>
      {PARTS.map((part) => {
        const { correct, count = 0 } = tallies[part] ?? {};
        return (
          correct !== undefined && (
            <p key={part} class="tally" data-part={part}>
              <b>{percent(correct / count)}</b>
              <small>{shellText.value.parts[part]}</small>{" "}
              <small>{text.outOf({ right: correct, count })}</small>
            </p>
          )
        );
      })}
      <Baseline />
    </section>
  );
}

const NetworkAccuracy = () => (
  <Accuracy tallies={scores.value}>
    <Threshold />
  </Accuracy>
);

/** What stands in the way of learning anything. */
export function DataAdvice() {
  const text = resultsText.value;
  const { counts, classCounts, classNames } = summary.value;
  const onlyClass = classCounts.indexOf(counts[0]);
  const noExamples = traits.value.drawsNetwork ? sketchText.value.noTarget : text.noExamples;
  if (counts[0] === 0) return <Advice>{noExamples}</Advice>;
  return onlyClass < 0 ? null : (
    <Advice>{text.oneClass({ name: nameOf(classNames[onlyClass]) })}</Advice>
  );
}

export const ResultsPanel = () => (
  <section class="panel area-results" aria-label={resultsText.value.results}>
    <ErrorCurve />
    <DataAdvice />
    <NetworkAccuracy />
    <ConfusionMatrix />
  </section>
);
