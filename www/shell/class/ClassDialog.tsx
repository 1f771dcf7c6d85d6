import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { classText, lessonsText } from "../../i18n/texts";
import { send } from "../../state/engine";
import { close } from "../../state/windows";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Segmented, Select } from "../../ui/inputs";
import { Confirm } from "../work/Confirm";
import { ClassIntake } from "./ClassIntake";
import { ClassTable } from "./ClassTable";
import { CopyChoice } from "./CopyChoice";
import { flagged, steps } from "./columns";
import { exportCsv, saveClass } from "./downloads";
import { Guesses, spreadSteps } from "./Guesses";
import { LeftOutList } from "./LeftOutList";
import { lastOpened } from "./reviewing";
import { clear, findCopies, isEmpty, progress, pupils, rest } from "./roll";
import { Wall } from "./Wall";
import "./class.css";

function Tally() {
  const [text, now] = [classText.value, progress.value];
  return (
    <p class="roll-tally" role="status" aria-busy={now !== undefined}>
      {now && <progress aria-label={text.marking} max={now.all} value={now.all && now.done} />}
      {now
        ? text.read({ count: now.done })
        : !isEmpty.value && text.tally({ count: pupils.value.length, flagged: flagged.value })}
    </p>
  );
}

function Keeping() {
  const text = classText.value;
  const [isClearing, setClearing] = useState(false);
  const isIdle = pupils.value.length > 0 && !progress.value;
  function onAnswer(isSure: boolean) {
    setClearing(false);
    if (isSure) clear();
  }
  if (isClearing)
    return <Confirm question={text.clearAll} action={text.clear} onAnswer={onAnswer} />;
  return (
    <div class="row wrap">
      <button type="button" class="primary" disabled={!isIdle} onClick={exportCsv}>
        <Icon name="download" />
        {text.exportCsv}
      </button>
      <button type="button" disabled={!isIdle} title={text.saveHint} onClick={saveClass}>
        {text.saveClass}
      </button>
      <small class="roll-unstored">{text.notStored}</small>
      <button type="button" class="quiet" onClick={() => setClearing(true)}>
        {text.clear}
      </button>
    </div>
  );
}

function StepChoice({ step, onChange }: { step: number; onChange(step: number): void }) {
  const { part, partOf } = lessonsText.value;
  const all = steps.value.length;
  return (
    <Select
      label={partOf({ number: step + 1, all })}
      value={`${step}`}
      options={Object.fromEntries(steps.value.map((_, at) => [at, part({ number: at + 1 })]))}
      onChange={(at) => onChange(Number(at))}
    />
  );
}

export function ClassDialog() {
  const text = classText.value;
  const [wanted, setView] = useState<keyof typeof text.views>("table");
  const [wantedStep, setStep] = useState(0);
  const [showsKey, setShowsKey] = useState(false);
  useLayoutEffect(() => {
    send("pause");
    findCopies();
    return rest;
  }, []);
  useEffect(() => document.querySelector<HTMLElement>(`[data-pupil="${lastOpened}"]`)?.focus(), []);

  const { guesses, ...others } = text.views;
  const views = spreadSteps().length > 0 ? { ...others, guesses } : others;
  const hasPupils = pupils.value.length > 0;
  const view = hasPupils && wanted in views ? wanted : "table";
  const step = wantedStep < steps.value.length ? wantedStep : 0;
  return (
    <Dialog title={text.results} class={isEmpty.value ? "roll roll-empty" : "roll"} onClose={close}>
      {isEmpty.value && <p>{text.about}</p>}
      <div class="row wrap roll-tools">
        {hasPupils && (
          <Segmented<typeof wanted>
            label={text.view}
            value={view}
            options={views}
            onChange={setView}
          />
        )}
        {view === "wall" && steps.value.length > 1 && <StepChoice step={step} onChange={setStep} />}
        {view === "guesses" && (
          <button type="button" aria-pressed={showsKey} onClick={() => setShowsKey(!showsKey)}>
            {text.showKey}
          </button>
        )}
        {view === "table" && <Tally />}
        <ClassIntake />
      </div>
      {view === "wall" && <Wall step={steps.value[step]?.id} />}
      {view === "guesses" && <Guesses showsKey={showsKey} />}
      {view === "table" && (
        <>
          {pupils.value.some(({ handIn }) => handIn.lesson) && <CopyChoice />}
          {hasPupils && <ClassTable />}
          <LeftOutList />
          {isEmpty.value ? <small>{text.whichCopy}</small> : <Keeping />}
        </>
      )}
    </Dialog>
  );
}
