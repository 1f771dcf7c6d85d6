// The row under the pad: the controls of what is chosen, or else the next thing to try.
import { computed } from "@preact/signals";
import type { SketchGraph, SketchNeuron } from "../../../pkg/ardoise.js";
import { significant } from "../../i18n/numbers";
import { networkText, sketchText } from "../../i18n/texts";
import { isAllowed, phase, status } from "../../state/frame";
import { simpleView } from "../../state/view";
import { ClassMark } from "../../ui/ClassMark";
import { Detail } from "../../ui/Detail";
import { Guard } from "../../ui/Guard";
import { IconButton } from "../../ui/Icon";
import { Select } from "../../ui/inputs";
import { NumberField } from "../../ui/NumberField";
import { ACTIVATIONS, remove, toggleLinking, ZOOM_STEP } from "./actions";
import { fit, zoomBy } from "./camera";
import { graphTitle, isMap } from "./DrawnGraph";
import { InputField } from "./DrawnNeuron";
import {
  add,
  canChange,
  canDraw,
  chosen,
  dotValue,
  edit,
  graphOf,
  linkingFrom,
  linkOf,
  nameOfNeuron,
  neuronOf,
  onlyChosen,
  placesPoints,
  scene,
  tool,
  wantedTool,
  wasMisread,
} from "./state";
import { TargetMenu } from "./TargetMenu";
import { ToolButton } from "./ToolButton";
import { isBlank } from "./Welcome";

const nextMove = computed(() => {
  const { neurons, links, graphs } = scene.value;
  const plotted = graphs.filter(({ plots }) => plots !== undefined);
  const learnt = graphs.find((graph) => graph.isLearnt);
  if (neurons.length < 2) return neurons.length === 0 ? "start" : "second";
  if (links.length === 0) return "link";
  if (plotted.length === 0) return graphs.length === 0 ? "axes" : "plot";
  if (!learnt) {
    if (plotted.every(({ plots }) => neuronOf(plots)?.role === "input")) return "plotsInput";
    return plotted.some(isMap) ? "dots" : "target";
  }
  const isFlat = (n: SketchNeuron) => n.activation === "step" && n.role === "hidden";
  if (neurons.some(isFlat)) return "flatStep";
  if (isMap(learnt) && new Set(learnt.dots.map(({ value }) => value)).size === 1) return "oneValue";
  if (!isAllowed("play")) return "byHand";
  return status.value.step === 0 ? "play" : "tune";
});

const hint = computed(() => {
  const text = sketchText.value;
  if (!canDraw()) return text.hints[isAllowed("play") ? "play" : "byHand"];
  if (tool.value !== "draw") return text.toolHints[tool.value];
  if (wasMisread.value) return text.hints.misread;
  if (placesPoints.value) return text.hints.placing;
  if (simpleView.value) return { ...text.hints, ...text.plain.hints }[nextMove.value];
  return phase.value === "learned"
    ? `${networkText.value.deltaHint} ${networkText.value.movedHint}`
    : text.hints[nextMove.value];
});

function NeuronControls({ neuron }: { neuron: SketchNeuron }) {
  const [text, { activations }] = [sketchText.value, networkText.value];
  const { id, name } = neuron;
  return (
    <>
      {neuron.role === "input" && (
        <span class="row" data-number-of={id}>
          <InputField neuron={neuron} />
        </span>
      )}
      {neuron.role !== "input" && !simpleView.value && (
        <Guard control="layers">
          <Select
            label={text.activationOf({ name })}
            value={neuron.activation}
            options={Object.fromEntries(ACTIVATIONS.map((each) => [each, activations[each]]))}
            onChange={(activation) => edit({ setActivation: { neuron: id, activation } })}
          />
        </Guard>
      )}
      <Guard control="layers">
        <ToolButton
          icon="link"
          label={text.linkTo}
          caption={text.linkTo}
          shortcut="C"
          pressed={linkingFrom.value === id}
          onClick={() => toggleLinking(id)}
        />
      </Guard>
    </>
  );
}

function placePoints(isOn: boolean) {
  placesPoints.value = isOn;
  if (isOn) wantedTool.value = "draw";
}

function DotValue({ graph: { span } }: { graph: SketchGraph }) {
  const text = sketchText.value;
  const hold = (value: number) => {
    dotValue.value = value;
    placePoints(true);
  };
  return (
    <>
      {[span.low, span.high].map((value, index) => (
        <button
          key={index}
          type="button"
          aria-label={`${text.dotValue} ${significant(value)}`}
          aria-pressed={dotValue.value === value}
          onClick={() => hold(value)}
        >
          <ClassMark index={index} />
          {significant(value)}
        </button>
      ))}
      <Detail>
        <NumberField label={text.dotValue} value={dotValue.value} onChange={hold} />
      </Detail>
    </>
  );
}

function GraphControls({ graph }: { graph: SketchGraph }) {
  return (
    <>
      <TargetMenu graph={graph} />
      {graph.plots !== undefined && (
        <ToolButton
          icon="points"
          label={sketchText.value.placePoints}
          caption={sketchText.value.placePoints}
          pressed={placesPoints.value}
          onClick={() => placePoints(!placesPoints.value)}
        />
      )}
      {isMap(graph) && <DotValue graph={graph} />}
      {graph.idle === "waiting" && (
        <button type="button" onClick={() => edit({ aim: graph.id })}>
          {sketchText.value.learnThis}
        </button>
      )}
    </>
  );
}

function Controls() {
  const [text, ids] = [sketchText.value, chosen.value];
  const only = onlyChosen.value;
  const [neuron, link, graph] = [neuronOf(only), linkOf(only), graphOf(only)];
  const title =
    neuron?.name ??
    (link && `${nameOfNeuron(link.from)} → ${nameOfNeuron(link.to)}`) ??
    (graph ? graphTitle(graph) : text.chosen({ count: ids.length }));
  return (
    <>
      <b class={graph && "sketch-long-title"}>{title}</b>
      {neuron && <NeuronControls neuron={neuron} />}
      {graph && (
        <Guard control="data">
          <GraphControls graph={graph} />
        </Guard>
      )}
      <Guard control={ids.some((id) => neuronOf(id) || linkOf(id)) ? "layers" : "data"}>
        {!link && !simpleView.value && (
          <ToolButton
            icon="duplicate"
            label={text.duplicate}
            shortcut="Ctrl D"
            disabled={!canChange(ids)}
            onClick={() => add({ duplicate: ids })}
          />
        )}
        <IconButton
          icon="bin"
          label={text.remove}
          disabled={!canChange(ids)}
          onClick={() => remove(ids)}
        />
      </Guard>
    </>
  );
}

export function Inspector() {
  const text = sketchText.value;
  const from = linkingFrom.value;
  const hasChoice = chosen.value.length > 0;
  return (
    <div class={hasChoice ? "row sketch-inspector has-choice" : "row sketch-inspector"}>
      {hasChoice && <Controls />}
      <small class="sketch-hint" role="status">
        {from === undefined ? hint : text.linking({ name: nameOfNeuron(from) })}
      </small>
      <div class="row sketch-zoom">
        <Detail>
          <IconButton icon="minus" label={text.zoomOut} onClick={() => zoomBy(1 / ZOOM_STEP)} />
          <IconButton icon="plus" label={text.zoomIn} onClick={() => zoomBy(ZOOM_STEP)} />
        </Detail>
        {!(simpleView.value && (hasChoice || isBlank.value)) && (
          <ToolButton icon="fit" label={text.fit} shortcut="0" onClick={fit} />
        )}
      </div>
    </div>
  );
}
