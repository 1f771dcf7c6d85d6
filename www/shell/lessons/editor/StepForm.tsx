import { useEffect, useState } from "preact/hooks";
import type { About, LessonStep, StepOutlook, StepWords } from "../../../../pkg/ardoise.js";
import { editorText } from "../../../i18n/texts";
import { attempt } from "../../../state/engine";
import { imageOf, putImage, useCanvas } from "../../../ui/canvas";
import { Select } from "../../../ui/inputs";
import { boardName } from "../../work/name";
import { ControlFields } from "./ControlFields";
import { reshape, reshapings, rewrite } from "./draft";
import { Group, type StepFields, TextField } from "./fields";
import { GoalFields } from "./GoalFields";
import { QuestionFields } from "./QuestionFields";

/** Asked for again only when `inputs` change, since it may score a large set. */
function useAsked<T>(ask: () => Promise<{ value: T } | object | undefined>, inputs: unknown[]) {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    ask().then((outcome) => setAnswer(outcome && "value" in outcome ? outcome.value : undefined));
  }, [reshapings.value, JSON.stringify(inputs)]);
  return answer;
}

function StartFields({ step: { id, start }, isFirst }: { step: LessonStep; isFirst: boolean }) {
  const text = editorText.value;
  const about = useAsked<About>(() => attempt("aboutStart", id), []);
  const canvas = useCanvas((one) => about && putImage(one, imageOf(about.picture)), [about]);
  return (
    <Group title={text.start}>
      <div class="editor-start">
        <canvas ref={canvas} />
        <div>
          {!isFirst && (
            <Select
              label={text.start}
              value={start ? "own" : "carried"}
              options={{ own: start ? text.ownStart : text.boardNow, carried: text.carried }}
              onChange={(to) =>
                reshape(to === "own" ? { startHere: id } : { carryOn: id }, "startChanged")
              }
            />
          )}
          {about && <small>{text.startsOn({ name: boardName(about), step: about.step })}</small>}
        </div>
      </div>
    </Group>
  );
}

export function StepForm(props: { step: LessonStep; words: StepWords; isFirst: boolean }) {
  const { step, words } = props;
  const text = editorText.value;
  const outlook = useAsked<StepOutlook>(
    () => attempt("stepOutlook", step.id),
    [step.goal, step.number],
  );
  const change: StepFields["change"] = (fields, wording) => rewrite(step.id, fields, wording);
  const fields = { step, words, outlook, change };
  return (
    <>
      <div>
        <StartFields {...props} />
        <Group title={text.instructions}>
          <TextField
            label={text.instructions}
            hint={text.instructionsHint}
            rows={4}
            value={words.task}
            onChange={(task) => change({}, { task })}
          />
          <small>{text.formatting}</small>
        </Group>
        <GoalFields {...fields} />
      </div>
      <div>
        <QuestionFields {...fields} />
        <Group title={text.explanation}>
          <TextField
            label={text.explanation}
            hint={text.explanationHint}
            rows={2}
            value={words.observe}
            onChange={(observe) => change({}, { observe })}
          />
        </Group>
      </div>
      <ControlFields {...fields} />
    </>
  );
}
