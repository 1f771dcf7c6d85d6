// The buttons that train.
import { computed } from "@preact/signals";
import { stripText, trainingText } from "../../../i18n/texts";
import { phase, playing, traits } from "../../../state/frame";
import { simpleView } from "../../../state/view";
import { layerByLayer, learn, learnIsDue, propagate, step, togglePlay } from "../../../state/walk";
import { Detail } from "../../../ui/Detail";
import { Icon } from "../../../ui/Icon";

/** On the Sketch board P shows the weights, which leaves F, for forward. */
const propagateKey = computed(() => (traits.value.drawsNetwork ? "F" : "P"));

export function Passes() {
  const text = trainingText.value;
  // In the simple view Play stands out, until the user goes step by step.
  const isStepping = phase.value === "propagated" || phase.value === "learned";
  const look = simpleView.value ? (isStepping ? "due" : undefined) : "primary";
  const due = (isDue: boolean) => (isDue && !playing.value ? look : undefined);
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
        <Detail>
          <kbd class="roomy">{propagateKey}</kbd>
        </Detail>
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
        <Detail>
          <kbd class="roomy">L</kbd>
        </Detail>
      </button>
    </>
  );
}

export function Steps() {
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
    </>
  );
}

export function PlayButton() {
  const text = trainingText.value;
  return (
    <button
      type="button"
      class={playing.value || simpleView.value ? "play primary" : "play"}
      title={text.space}
      aria-keyshortcuts="Space"
      data-control="play"
      onClick={togglePlay}
    >
      <Icon name={playing.value ? "pause" : "play"} />
      <span>{playing.value ? text.pause : text.play}</span>
    </button>
  );
}

const LAYERS = "M3 5v6M8 2.5v11M13 5v6";

export function LayerByLayer() {
  const { name, hint } = stripText.value.walk;
  return (
    <button
      type="button"
      class="icon-button layer-by-layer"
      aria-label={name}
      title={`${name}. ${hint}`}
      aria-pressed={layerByLayer.value}
      onClick={() => {
        layerByLayer.value = !layerByLayer.value;
      }}
    >
      <Icon path={LAYERS} />
    </button>
  );
}
