import { computed } from "@preact/signals";
import { compact, fixed, significant, whole } from "../../../i18n/numbers";
import { trainingText } from "../../../i18n/texts";
import { send, sendLatest, sendQuietly } from "../../../state/engine";
import {
  choices,
  diagram,
  isHidden,
  phase,
  playing,
  scores,
  status,
  training,
  traits,
} from "../../../state/frame";
import { learn, learnIsDue, propagate, step, stepBack, togglePlay } from "../../../state/walk";
import { Glossed } from "../../../ui/Glossed";
import { Guard } from "../../../ui/Guard";
import { Icon, IconButton } from "../../../ui/Icon";
import { Slider } from "../../../ui/inputs";
import { NumberField } from "../../../ui/NumberField";
import { HaltAdvice, halt } from "./HaltAdvice";
import { RestartMenu } from "./RestartMenu";
import { SettingsMenu } from "./SettingsMenu";
import { StallAdvice } from "./StallAdvice";
import "./training.css";

/** Steps a second. One notch past the last is flat out. */
const SPEEDS = [1, 2, 3, 10, 30, 100, 300, 1000, 2000, 5000, 10_000, 30_000, 100_000];

/** On the Sketch board P shows the weights, which leaves F, for forward. */
const propagateKey = computed(() => (traits.value.drawsNetwork ? "F" : "P"));

function Speed() {
  const text = trainingText.value;
  const { speed } = choices.value;
  const notch = SPEEDS.findIndex((notch) => notch >= (speed ?? Number.POSITIVE_INFINITY));
  const inWords = speed === undefined ? text.flatOut : text.perSecond({ steps: speed });
  return (
    <div class="gauge speed">
      <small>
        <span class="roomy">{text.speed} </span>
        <b>{inWords}</b>
      </small>
      <Slider
        label={text.speed}
        text={inWords}
        min={0}
        max={SPEEDS.length}
        value={notch < 0 ? SPEEDS.length : notch}
        onChange={(notch) => send({ setSpeed: SPEEDS[notch] ?? null })}
      />
    </div>
  );
}

/** Scrubs overtake each other under this key, which no gesture has. */
const SCRUBBING = -1;

function Timeline() {
  const text = trainingText.value;
  const { step, epoch, firstStep, lastStep, targetStep } = status.value;
  const count = (value: number) => (value < 1e7 ? whole(value) : compact(value));
  return (
    <>
      <Guard control="rewind">
        <IconButton
          icon="back"
          class="quiet"
          label={`${text.back} (B)`}
          disabled={step <= firstStep}
          onClick={stepBack}
        />
      </Guard>
      <div class="gauge timeline">
        <small class="counter">
          {text.stepCount} <b>{count(step)}</b> · <Glossed text={text.epochCount} isLabel />{" "}
          <b>{count(epoch)}</b>
        </small>
        <Guard control="rewind">
          <Slider
            label={text.rewind}
            text={`${text.stepCount} ${whole(step)}`}
            min={firstStep}
            max={lastStep}
            value={targetStep ?? step}
            disabled={firstStep === lastStep}
            onChange={(scrub) => sendQuietly({ scrub }, SCRUBBING)}
          />
        </Guard>
      </div>
    </>
  );
}

const currentRate = computed(() => status.value.rate);

function Rate() {
  const text = trainingText.value;
  return (
    <div class="rate">
      <small>
        <span class="roomy">
          <Glossed text={text.rate} isLabel />
        </span>
        <span class="cramped">
          <Glossed text={text.shortRate} isLabel />
        </span>
        {training.value.decay > 0 && (
          <b>{text.decayedRate({ rate: significant(currentRate.value, 2) })}</b>
        )}
      </small>
      <NumberField
        control="rate"
        label={text.rate}
        value={training.value.rate}
        logarithmic
        step={0.00001}
        min={0}
        max={1000}
        onChange={(rate, gesture) =>
          sendLatest({ setTraining: { ...training.value, rate } }, gesture)
        }
      />
    </div>
  );
}

/** The result of a step taken by hand, for screen readers. */
const announcement = computed(() => {
  if (playing.value) return "";
  const text = trainingText.value;
  if (phase.value === "learned") {
    return text.learned({
      step: whole(status.value.step),
      error: fixed(scores.value.train?.error ?? 0),
    });
  }
  if (phase.value !== "propagated") return "";
  const outputs = diagram.value.layers.at(-1)?.neurons.map((neuron) => fixed(neuron.output ?? 0));
  return text.propagated({
    outputs: outputs?.join(" ; ") ?? "",
    error: fixed(diagram.value.error ?? 0),
  });
});

function Passes() {
  const text = trainingText.value;
  const due = (isDue: boolean) => (isDue && !playing.value ? "primary" : undefined);
  return (
    <>
      <button
        type="button"
        class={due(!learnIsDue.value)}
        title={text.propagateHint}
        aria-keyshortcuts={propagateKey.value}
        data-control="propagate"
        onClick={propagate}
      >
        {text.propagate}
        <Icon name="right" />
        <kbd class="roomy">{propagateKey}</kbd>
      </button>
      <button
        type="button"
        class={due(learnIsDue.value)}
        title={text.learnHint}
        aria-keyshortcuts="L"
        data-control="learn"
        onClick={learn}
      >
        <Icon name="left" />
        {text.learn}
        <kbd class="roomy">L</kbd>
      </button>
    </>
  );
}

function Transport() {
  const text = trainingText.value;
  return (
    <>
      <button
        type="button"
        title={`${text.stepHint} (S)`}
        aria-keyshortcuts="S"
        data-control="step"
        onClick={() => step({ step: 1 })}
      >
        {text.step}
      </button>
      <button
        type="button"
        class="epoch"
        title={`${text.epochHint} (E)`}
        aria-keyshortcuts="E"
        onClick={() => step("epoch")}
      >
        {text.epoch}
      </button>
      <button
        type="button"
        class={playing.value ? "play primary" : "play"}
        title={text.space}
        aria-keyshortcuts="Space"
        data-control="play"
        onClick={togglePlay}
      >
        <Icon name={playing.value ? "pause" : "play"} />
        <span>{playing.value ? text.pause : text.play}</span>
      </button>
    </>
  );
}

const Advisers = () => (
  <>
    <HaltAdvice />
    {halt.value?.reason !== "diverged" && <StallAdvice />}
  </>
);

export const TrainingBar = () => (
  <section class="training" aria-label={trainingText.value.training}>
    <div class="training-buttons">
      <Guard control="learn">
        <Passes />
      </Guard>
      <Guard control="play">
        <Transport />
      </Guard>
    </div>
    <div class={isHidden("play") ? "training-gauges" : "training-gauges with-speed"}>
      <Guard control="play">
        <Speed />
      </Guard>
      <Timeline />
      <Guard control="rate">
        <Rate />
      </Guard>
      <Guard control="restart">
        <RestartMenu />
      </Guard>
      <SettingsMenu />
    </div>
    <Advisers />
    <p class="visually-hidden" role="status">
      {announcement}
    </p>
  </section>
);
