import type { QuestionKind } from "../../../../pkg/ardoise.js";
import { editorText, lessonsText } from "../../../i18n/texts";
import { Icon, IconButton } from "../../../ui/Icon";
import { Segmented } from "../../../ui/inputs";
import { Group, type StepFields, TextField } from "./fields";
import { NumberKeyFields } from "./NumberKeyFields";

const [FEWEST_CHOICES, MOST_CHOICES] = [2, 8];

function ChoiceFields({ step: { answer }, words: { choices }, change }: StepFields) {
  const text = editorText.value;
  const set = (at: number, ...texts: string[]) =>
    choices.flatMap((one, index) => (index === at ? texts : [one]));
  function remove(at: number) {
    const moved = answer && answer > at + 1 ? answer - 1 : answer;
    change({ answer: answer === at + 1 ? undefined : moved }, { choices: set(at) });
  }
  return (
    <>
      {choices.map((choice, at) => {
        const [number, name] = [at + 1, text.choice({ number: at + 1 })];
        return (
          <div key={at} class="editor-line">
            <label class="tick-box">
              <input
                type="checkbox"
                aria-label={text.isRight({ name })}
                checked={answer === number}
                onChange={() => change({ answer: answer === number ? undefined : number })}
              />
            </label>
            <TextField
              label={name}
              value={choice}
              onChange={(typed) => change({}, { choices: set(at, typed) })}
            />
            <IconButton
              icon="close"
              class="quiet"
              label={text.remove({ name })}
              disabled={choices.length <= FEWEST_CHOICES}
              onClick={() => remove(at)}
            />
          </div>
        );
      })}
      <div class="editor-line">
        <small>{answer ? "" : text.tickRight}</small>
        <button
          type="button"
          disabled={choices.length >= MOST_CHOICES}
          onClick={() => change({}, { choices: [...choices, ""] })}
        >
          <Icon name="plus" />
          {text.addChoice}
        </button>
      </div>
    </>
  );
}

/** The choices that were typed before a look at another kind, by the id of their step. */
export const putAside = new Map<string, { choices: string[]; answer?: number }>();

export function QuestionFields(fields: StepFields) {
  const { step, words, change } = fields;
  const text = editorText.value;
  const has = { choice: words.choices.length > 0, number: step.number, text: step.freeText };
  const kind = (Object.keys(has) as QuestionKind[]).find((one) => has[one]) ?? "none";
  function setKind(to: typeof kind) {
    if (to === kind) return;
    if (kind === "choice") putAside.set(step.id, { choices: words.choices, answer: step.answer });
    const fresh = { choices: to === "choice" ? ["", ""] : [], answer: undefined };
    const { choices, answer } = (to === "choice" && putAside.get(step.id)) || fresh;
    const number = to === "number" ? { value: 0, within: 0 } : undefined;
    const asksAfter = step.asksAfter || kind === "none";
    change({ answer, number, freeText: to === "text", asksAfter }, { choices });
  }
  const isOwnValue = step.number?.of !== undefined && step.number.after === undefined;
  return (
    <Group title={lessonsText.value.question}>
      <Segmented label={text.questionKind} value={kind} options={text.kinds} onChange={setKind} />
      {kind !== "none" && (
        <>
          <TextField
            label={lessonsText.value.question}
            rows={2}
            value={words.predict}
            onChange={(predict) => change({}, { predict })}
          />
          {kind === "choice" && <ChoiceFields {...fields} />}
          {step.number && <NumberKeyFields {...fields} number={step.number} />}
          {!isOwnValue && (
            <label>
              <input
                type="checkbox"
                checked={!step.asksAfter}
                onChange={() => change({ asksAfter: !step.asksAfter })}
              />
              {text.isPrediction}
            </label>
          )}
        </>
      )}
    </Group>
  );
}
