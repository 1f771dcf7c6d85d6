// The row under the pad: the controls of what is chosen, or else the next thing to try.
import { computed } from "@preact/signals";
import type { SketchGraph, SketchNeuron } from "../../../pkg/ardoise.js";
import { significant } from "../../i18n/numbers";
import { networkText, sketchText } from "../../i18n/texts";
import { isAllowed, phase, status } from "../../state/frame";
import { ClassMark } from "../../ui/ClassMark";
import { Guard } from "../../ui/Guard";
import { IconButton } from "../../ui/Icon";
import { Select } from "../../ui/inputs";
import { NumberField } from "../../ui/NumberField";
import { ACTIVATIONS, remove, toggleLinking, ZOOM_STEP } from "./actions";
import { fit, zoomBy } from "./camera";
import { graphTitle, isMap, targetCount } from "./DrawnGraph";
import { InputField } from "./DrawnNeuron";
import {
  add,
  canChange,
  chosen,
  dotValue,
  edit,
  graphOf,
  inStep,
  linkingFrom,
  linkOf,
  nameOfNeuron,
  neuronOf,
  scene,
  tool,
  wasMisread,
} from "./state";
import { TargetMenu } from "./TargetMenu";
import { ToolButton } from "./ToolButton";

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
  if (tool.value !== "draw") return text.toolHints[tool.value];
  if (wasMisread.value) return text.hints.misread;
  return phase.value === "learned"
    ? `${networkText.value.deltaHint} ${networkText.value.movedHint}`
    : text.hints[nextMove.value];
});

function NeuronControls({ neuron }: { neuron: SketchNeuron }) {
  const [text, { activations }] = [sketchText.value, networkText.value];
  const { id, name } = neuron;
  return (
    <>
      {neuron.role !== "input" ? (
        <Guard control="layers">
          <Select
            label={text.activationOf({ name })}
            value={neuron.activation}
            options={Object.fromEntries(ACTIVATIONS.map((each) => [each, activations[each]]))}
            onChange={(activation) => edit({ setActivation: { neuron: id, activation } })}
          />
        </Guard>
      ) : (
        !inStep.value && <InputField neuron={neuron} />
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

function DotValue({ graph: { span } }: { graph: SketchGraph }) {
  const text = sketchText.value;
  const hold = (value: number) => {
    dotValue.value = value;
  };
  return (
    <>
      <small class="sketch-roomy">{text.dots}</small>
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
      <NumberField label={text.dotValue} value={dotValue.value} onChange={hold} />
    </>
  );
}

function GraphControls({ graph }: { graph: SketchGraph }) {
  const canLearn = targetCount(graph) > 0 && !!neuronOf(graph.plots)?.home?.[0];
  return (
    <>
      <TargetMenu graph={graph} />
      {isMap(graph) && <DotValue graph={graph} />}
      {canLearn && !graph.isLearnt && (
        <button type="button" onClick={() => edit({ aim: graph.id })}>
          {sketchText.value.learnThis}
        </button>
      )}
    </>
  );
}

const only = computed(() => (chosen.value.length === 1 ? chosen.value[0] : undefined));

function Controls() {
  const [text, ids] = [sketchText.value, chosen.value];
  const [neuron, link, graph] = [neuronOf(only.value), linkOf(only.value), graphOf(only.value)];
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
        {!link && (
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
        <IconButton icon="minus" label={text.zoomOut} onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon="plus" label={text.zoomIn} onClick={() => zoomBy(ZOOM_STEP)} />
        <ToolButton icon="fit" label={text.fit} shortcut="0" onClick={fit} />
      </div>
    </div>
  );
}
