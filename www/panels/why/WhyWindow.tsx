import { useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Explanation } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { amount, percent } from "../../i18n/numbers";
import { shellText, whyText } from "../../i18n/texts";
import { choices, isCompared, models, playing, steady, summary } from "../../state/frame";
import { askWhy, exampleOnDisplay, explainedSpot, type Question, question } from "../../state/why";
import { Segmented, Select } from "../../ui/inputs";
import { AnswerLabel, className } from "../AnswerLabel";
import { Window } from "../strip/Window";
import { EffectBars, EffectPicture } from "./Effects";
import { Unlike } from "./Unlike";
import { useWhy } from "./useWhy";
import { revealWhy } from "./WhyButton";
import "./why.css";

const query = steady(() => choices.value.query);

/** Turns to whatever is put to the model next: a new query, or the example of a Propagate. */
function useLatestInput() {
  const last = useRef({ query: query.peek(), row: exampleOnDisplay.peek() });
  useSignalEffect(() => {
    const [before, now] = [last.current, { query: query.value, row: exampleOnDisplay.value }];
    last.current = now;
    const isNewRow = now.row !== undefined && now.row !== before.row;
    const model = question.peek()?.model;
    if (model && (isNewRow || now.query !== before.query)) {
      askWhy({ model, example: isNewRow ? now.row : undefined });
    }
  });
}

function Explained({ answer, reasons, parts, exact, example }: Explanation & { example?: number }) {
  const text = whyText.value;
  const { task, outputNames } = summary.value;
  const chosen = useSignal(0);
  const output = chosen.value < reasons.length ? chosen.value : 0;
  const shown = reasons[output];
  const figure = task === "values" ? amount : percent;
  const target = nameOf(outputNames[output]);
  const story = {
    name: task === "classes" ? className(answer[0]) : `${target} = ${answer[output]}`,
    usual: figure(shown.usual),
    here: figure(shown.here),
  };
  return (
    <>
      <p class="why-answer">
        <small>
          {example === undefined ? text.answer : text.answerTo({ number: example + 1 })}
        </small>{" "}
        {task === "values" ? (
          <b>
            {story.here} <small>{target}</small>
          </b>
        ) : (
          <AnswerLabel answer={answer} />
        )}
      </p>
      <Unlike example={example} />
      {reasons.length > 1 && (
        <Select
          label={text.output}
          value={String(output)}
          options={Object.fromEntries(outputNames.map((name, at) => [at, nameOf(name)]))}
          onChange={(at) => {
            chosen.value = Number(at);
          }}
        />
      )}
      {"fields" in parts ? (
        <EffectBars fields={parts.fields} {...shown} />
      ) : (
        <EffectPicture {...parts.picture} {...shown} />
      )}
      <p>
        {shown.effects.every((effect) => effect === 0)
          ? text.noEffect
          : text.story[task === "values" ? "values" : "classes"](story)}
      </p>
      <details>
        <summary>{exact ? text.method.exact : text.method.estimated}</summary>
        <small>{text.method.how}</small>
      </details>
    </>
  );
}

function Answer({ model, example }: Question) {
  const text = whyText.value;
  const { why, isStale } = useWhy({ model, example }) ?? {};
  const explanation = why && "explained" in why ? why.explained : undefined;
  useLatestInput();
  // The window opens empty, and grows.
  useLayoutEffect(() => {
    revealWhy();
  }, [why === undefined]);
  useLayoutEffect(() => {
    const parts = explanation?.parts;
    explainedSpot.value =
      parts && "fields" in parts ? parts.fields.map(({ value }) => Number(value)) : undefined;
    return () => {
      explainedSpot.value = undefined;
    };
  }, [explanation]);
  return (
    <Window title={text.title} area="results" class="why" onClose={() => askWhy(undefined)}>
      {isCompared.value && (
        <Segmented
          label={text.whose}
          value={model}
          options={Object.fromEntries(
            models.value.map((each) => [each, shellText.value.models[each]]),
          )}
          onChange={(model) => askWhy({ model, example })}
        />
      )}
      {explanation && (
        <div class="why-body" aria-busy={isStale && !playing.value}>
          <Explained {...explanation} example={example} />
        </div>
      )}
      {why && "unexplained" in why && <p>{text.unexplained[why.unexplained]}</p>}
    </Window>
  );
}

export const WhyWindow = () => (question.value ? <Answer {...question.value} /> : null);
