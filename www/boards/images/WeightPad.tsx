import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { PadPoint } from "../../../pkg/ardoise.js";
import { fixed, subscript } from "../../i18n/numbers";
import { imagesText } from "../../i18n/texts";
import { neuronName } from "../../models/network/names";
import { newGesture, send, useView } from "../../state/engine";
import { shape } from "../../state/frame";
import { select } from "../../state/selection";
import { NumberField } from "../../ui/NumberField";
import { scaleOf } from "../../ui/Thumbnail";
import { TileGrid } from "../../ui/TileGrid";
import { WeightPicture } from "./pictures";
import { Surface } from "./Surface";
import { brushWeight, PAD, paintedNeuron, pixelAt } from "./tools";

async function paint(path: PadPoint[] | null, gesture: number) {
  await send(
    { paintWeights: { neuron: paintedNeuron.value, path, value: brushWeight.value } },
    gesture,
  );
  return true;
}

function Weights({ side }: { side: number }) {
  const text = imagesText.value;
  const pointed = useSignal<number | undefined>(undefined);
  const name = neuronName(0, paintedNeuron.value);
  const weights = useView("imageWeights", [paintedNeuron.value]).value;
  const [cell, scale] = [PAD / side, scaleOf(weights)];
  // A dash, so that the sign does not rest on colour alone.
  const dashes = Array.from(weights ?? [], (weight, at) =>
    weight < -scale / 10
      ? `M${((at % side) + 0.3) * cell} ${(Math.floor(at / side) + 0.5) * cell}h${0.4 * cell}`
      : "",
  );
  const weight = pointed.value === undefined ? undefined : weights?.[pointed.value];
  return (
    <>
      <Surface
        label={text.weightsOf({ neuron: name })}
        side={side}
        values={weights}
        signed
        brushAt={() => paint}
        onPoint={(point) => {
          pointed.value = point && pixelAt(point, side);
        }}
      >
        <path class="dashes" d={dashes.join("")} />
      </Surface>
      <small class="weight-legend">
        {weight === undefined ? (
          <>
            <b>{name}</b> {fixed(-scale, 2)} <span class="weight-ramp" /> {fixed(scale, 2)}
          </>
        ) : (
          <b>
            x{subscript((pointed.value ?? 0) + 1)} → {name} = {fixed(weight)}
          </b>
        )}
      </small>
    </>
  );
}

/** The weights of the first layer as pictures, one of them large enough to paint. */
export function WeightPad({ side }: { side: number }) {
  const text = imagesText.value;
  const [[first, most], setRange] = useState<[number, number]>([0, 0]);
  const count = shape.value[1];
  const tile = (neuron: number) => (
    <button
      key={neuron}
      type="button"
      class="weight-tile"
      aria-label={text.paintNeuron({ neuron: neuronName(0, neuron) })}
      title={neuronName(0, neuron)}
      aria-pressed={neuron === paintedNeuron.value}
      onClick={() => select({ layer: 0, neuron })}
    >
      <WeightPicture neuron={neuron} />
    </button>
  );
  return (
    <>
      <div class="studio">
        <Weights side={side} />
        <div class="answers">
          <TileGrid count={count} width={3.15} height={3.15} first={first} onRange={setRange}>
            {Array.from({ length: Math.min(most, count - first) }, (_, at) => tile(first + at))}
          </TileGrid>
        </div>
      </div>
      <div class="row pad-actions">
        <small>{text.brushWeight}</small>
        <NumberField
          label={text.brushWeight}
          value={brushWeight.value}
          onChange={(weight) => {
            brushWeight.value = weight;
          }}
        />
        <button type="button" class="push" onClick={() => paint(null, newGesture())}>
          {text.fill}
        </button>
      </div>
    </>
  );
}
