import { useState } from "preact/hooks";
import type { SketchGraph, SketchRange } from "../../../pkg/ardoise.js";
import { sketchText } from "../../i18n/texts";
import { Segmented } from "../../ui/inputs";
import { Menu, MenuItem } from "../../ui/Menu";
import { NumberField } from "../../ui/NumberField";
import { isMap, targetCount } from "./DrawnGraph";
import { edit, nameOfNeuron, scene } from "./state";

/** A target point, typed instead of drawn. */
function PointForm({ graph }: { graph: SketchGraph }) {
  const text = sketchText.value;
  const [numbers, setNumbers] = useState([0, 0, 1]);
  const [x, y, value] = numbers;
  const { low, high } = scene.value.inputs;
  const names = [
    nameOfNeuron(graph.inputs[0]) || "x",
    nameOfNeuron(graph.inputs[1]),
    nameOfNeuron(graph.plots) || "y",
  ];
  return (
    <div class="row sketch-point">
      {names.map(
        (name, at) =>
          name && (
            <span key={at} class="row">
              {name}
              <NumberField
                label={text.pointCoordinate({ name })}
                value={numbers[at]}
                {...(at < 2 && { min: low, max: high })}
                onChange={(number) =>
                  setNumbers((all) => all.map((old, i) => (i === at ? number : old)))
                }
              />
            </span>
          ),
      )}
      <button
        type="button"
        class="push"
        onClick={() => edit({ addTarget: { graph: graph.id, target: { inputs: [x, y], value } } })}
      >
        {text.addPoint}
      </button>
    </div>
  );
}

/** Of the ranges, those that show every target. */
function RangeChoice({ graph }: { graph: SketchGraph }) {
  const text = sketchText.value;
  if (graph.ranges.length < 2) return null;
  return (
    <div class="row sketch-range">
      {text.range}
      <Segmented
        label={text.range}
        value={graph.range}
        options={Object.fromEntries(graph.ranges.map((range) => [range, text.ranges[range]]))}
        onChange={(range) => edit({ setRange: { graph: graph.id, range: range as SketchRange } })}
      />
    </div>
  );
}

export function TargetMenu({ graph }: { graph: SketchGraph }) {
  const text = sketchText.value;
  return (
    <Menu dropdown button={text.targetMenu}>
      {(close) => (
        <>
          {(["step", "bump", "wave"] as const).map((target) => (
            <MenuItem
              key={target}
              name={text.targets[target][isMap(graph) ? "map" : "curve"]}
              onClick={() => edit({ setTarget: { graph: graph.id, target } }).then(close)}
            />
          ))}
          <PointForm graph={graph} />
          <RangeChoice graph={graph} />
          <MenuItem
            name={text.clearTargets}
            disabled={targetCount(graph) === 0}
            onClick={() => edit({ clearTargets: graph.id }).then(close)}
          />
        </>
      )}
    </Menu>
  );
}
