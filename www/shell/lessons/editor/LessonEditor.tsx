// Where a teacher writes a lesson, beside the playground on which its starts are set up.
import { useLayoutEffect, useState } from "preact/hooks";
import { editorText, lessonsText } from "../../../i18n/texts";
import { call, useView } from "../../../state/engine";
import { show } from "../../../state/windows";
import { Icon, IconButton } from "../../../ui/Icon";
import { Select } from "../../../ui/inputs";
import { NumberField } from "../../../ui/NumberField";
import { leaveLesson } from "../course";
import { chosen, type Draft, describe, draft, readDraft, reshape } from "./draft";
import { Line, TextField } from "./fields";
import { putAside } from "./QuestionFields";
import { StepForm } from "./StepForm";
import "./editor.css";

const [MOST_STEPS, MOST_MINUTES] = [16, 600];

interface Props {
  lesson: Draft;
  at: number;
}

function Steps({ lesson: { steps }, at }: Props) {
  const text = editorText.value;
  const { id } = steps[at];
  /** The board follows, unless the teacher has changed it. */
  async function choose(other: string) {
    chosen.value = other;
    if (await call("boardIsStart", id)) await call("editLesson", { showStart: other });
  }
  async function add() {
    await reshape({ addAfter: id });
    chosen.value = draft.peek()?.steps[at + 1]?.id ?? id;
  }
  function remove() {
    chosen.value = (steps[at + 1] ?? steps[at - 1]).id;
    putAside.delete(id);
    reshape({ remove: id }, "removed");
  }
  const move = (to: number) => {
    chosen.value = id;
    reshape({ move: { step: id, to } });
  };
  return (
    <div class="editor-steps">
      <small>{text.steps}</small>
      {steps.map((step, index) => (
        <button
          key={step.id}
          type="button"
          class="icon-button"
          aria-label={lessonsText.value.part({ number: index + 1 })}
          aria-current={index === at}
          onClick={() => index !== at && choose(step.id)}
        >
          {index + 1}
        </button>
      ))}
      <IconButton
        icon="plus"
        label={text.add}
        disabled={steps.length >= MOST_STEPS}
        onClick={add}
      />
      {steps.length > 1 && (
        <span class="push">
          <IconButton
            icon="left"
            class="quiet"
            label={text.earlier}
            disabled={at === 0}
            onClick={() => move(at - 1)}
          />
          <IconButton
            icon="right"
            class="quiet"
            label={text.later}
            disabled={at === steps.length - 1}
            onClick={() => move(at + 1)}
          />
          <IconButton icon="bin" class="quiet" label={text.removeStep} onClick={remove} />
        </span>
      )}
    </div>
  );
}

/** Trying things on the board never changes a start by itself. */
function ChangedBoard({ lesson, at }: Props) {
  const text = editorText.value;
  const { id, start } = lesson.steps[at];
  const isStart = useView("boardIsStart", [id]).value ?? true;
  return (
    <div class="changed-board" role="status">
      {start && !isStart && (
        <>
          <small>{text.boardDiffers({ number: at + 1 })}</small>
          <button type="button" onClick={() => reshape({ startHere: id }, "startChanged")}>
            {text.startHere}
          </button>
          <button type="button" class="quiet" onClick={() => call("editLesson", { showStart: id })}>
            {text.showStart}
          </button>
        </>
      )}
    </div>
  );
}

function AboutFields({ words, level, minutes, view = "full" }: Draft) {
  const text = editorText.value;
  return (
    <details>
      <summary>
        {text.about} <small>{text.viewChosen({ view })}</small>
      </summary>
      <TextField
        label={text.teaches}
        value={words.teaches ?? ""}
        onChange={(teaches) => describe({ teaches })}
      />
      <Line name={text.level}>
        <Select
          label={text.level}
          value={level ?? "none"}
          options={{ none: "–", ...lessonsText.value.levels }}
          onChange={(to) => describe({ level: to === "none" ? undefined : to })}
        />
      </Line>
      <Line name={text.minutes}>
        <NumberField
          label={text.minutes}
          value={minutes}
          step={1}
          min={1}
          max={MOST_MINUTES}
          onChange={(to) => describe({ minutes: to })}
        />
      </Line>
      <Line name={text.view}>
        <Select
          label={text.view}
          value={view}
          options={text.views}
          onChange={(to) => describe({ view: to })}
        />
      </Line>
    </details>
  );
}

export function LessonEditor() {
  const text = editorText.value;
  const [isFolded, setFolded] = useState(false);
  useLayoutEffect(() => {
    readDraft();
    return () => {
      draft.value = chosen.value = undefined;
      putAside.clear();
    };
  }, []);
  const lesson = draft.value;
  if (!lesson?.words) return null;
  const at = Math.max(
    0,
    lesson.steps.findIndex(({ id }) => id === chosen.value),
  );
  const step = lesson.steps[at];
  return (
    <section class="panel guide editor" aria-label={text.editor} data-folded={String(isFolded)}>
      <div class="editor-head">
        <TextField
          label={text.title}
          value={lesson.words.title}
          onChange={(title) => describe({ title })}
        />
        <Steps lesson={lesson} at={at} />
      </div>
      <ChangedBoard lesson={lesson} at={at} />
      <div class="editor-form">
        <StepForm
          key={step.id}
          step={step}
          words={lesson.words.steps[step.id]}
          isFirst={at === 0}
        />
        <AboutFields {...lesson} />
      </div>
      <div class="editor-actions">
        <button type="button" class="fold" onClick={() => setFolded(!isFolded)}>
          {isFolded ? text.unfold : text.fold}
        </button>
        <button type="button" class="quiet" title={text.closeHint} onClick={leaveLesson}>
          {text.close}
        </button>
        <button type="button" class="push" onClick={() => call("editLesson", { try: step.id })}>
          <Icon name="play" />
          {text.try}
        </button>
        <button type="button" class="primary" aria-haspopup="dialog" onClick={show("share")}>
          {text.handOut}
        </button>
      </div>
    </section>
  );
}
