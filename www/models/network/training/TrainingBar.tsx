import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { compact, fixed, significant, whole } from "../../../i18n/numbers";
import { simpleText, trainingText } from "../../../i18n/texts";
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
} from "../../../state/frame";
import { simpleView } from "../../../state/view";
import { layerByLayer, stepBack } from "../../../state/walk";
import { Glossed } from "../../../ui/Glossed";
import { Guard } from "../../../ui/Guard";
import { Icon, IconButton } from "../../../ui/Icon";
import { Slider } from "../../../ui/inputs";
import { NumberField } from "../../../ui/NumberField";
import { LayerByLayer, Passes, PlayButton, Steps } from "./buttons";
import { HaltAdvice, halt } from "./HaltAdvice";
import { RestartMenu } from "./RestartMenu";
import { SettingsMenu } from "./SettingsMenu";
import { StallAdvice } from "./StallAdvice";
import { TripProgress } from "./TripProgress";
import "./training.css";

/** Steps a second. One notch past the last is flat out. */
const SPEEDS = [1, 2, 3, 10, 30, 100, 300, 1000, 2000, 5000, 10_000, 30_000, 100_000];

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

const Advisers = () => (
  <>
    <HaltAdvice />
    {halt.value?.reason !== "diverged" && <StallAdvice />}
  </>
);

function SimpleControls({ aim }: { aim: VNode }) {
  const text = trainingText.value;
  // With no button for it here, Propagate would seem to stop halfway.
  useLayoutEffect(() => {
    layerByLayer.value = false;
  }, []);
  return (
    <>
      <div class="training-buttons">
        <Guard control="play">
          <PlayButton />
          {!isHidden("learn") && <small class="or-by-step">{simpleText.value.orByStep}</small>}
        </Guard>
        <Guard control="learn">
          <Passes />
        </Guard>
      </div>
      {aim}
      <Guard control="restart">
        <button
          type="button"
          aria-label={text.restart}
          title={text.restartNew}
          data-control="restart"
          onClick={() => send({ restart: "new" })}
        >
          <Icon name="restart" />
          <span>{text.restart}</span>
        </button>
      </Guard>
    </>
  );
}

const AllControls = () => (
  <>
    <div class="training-buttons">
      <Guard control="learn">
        <LayerByLayer />
        <Passes />
      </Guard>
      <Guard control="play">
        <Steps />
        <PlayButton />
      </Guard>
    </div>
    <div class={isHidden("play") ? "training-gauges" : "training-gauges with-speed"}>
      <Guard control="play">
        <Speed />
      </Guard>
      <Guard control="learn">
        <LayerByLayer />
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
    <p class="visually-hidden" role="status">
      {announcement}
    </p>
  </>
);

export const TrainingBar = ({ aim }: { aim: VNode }) => (
  <section class="training" aria-label={trainingText.value.training}>
    {simpleView.value ? <SimpleControls aim={aim} /> : <AllControls />}
    <TripProgress />
    <Advisers />
  </section>
);
