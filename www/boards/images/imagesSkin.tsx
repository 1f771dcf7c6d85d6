import { computed } from "@preact/signals";
import type { DiagramSkin, TileProps } from "../../models/network/diagram/skin";
import { useView } from "../../state/engine";
import { choices, diagram, example, shape, summary } from "../../state/frame";
import { ClassMark } from "../../ui/ClassMark";
import { Thumbnail } from "../../ui/Thumbnail";
import { WeightPicture } from "./pictures";

/** Only 2 x 2 has its inputs drawn one by one. Each shows where its pixel is. */
function InputPixel({ pixel }: { pixel: number }) {
  const [x, y] = [pixel % 2, Math.floor(pixel / 2)];
  return (
    <svg class="input-pixel" viewBox="-.35 -.35 2.7 2.7" aria-hidden="true">
      <path d="M0 0h2v2H0zM1 0v2M0 1h2" />
      <rect x={x} y={y} width="1" height="1" fill-opacity={diagram.value.inputs[pixel] ?? 0} />
    </svg>
  );
}

function Tile({ layer, neuron }: TileProps) {
  if (layer < 0) return <InputPixel pixel={neuron} />;
  if (layer === 0) return <WeightPicture neuron={neuron} />;
  const { classNames, outputNames } = summary.value;
  if (layer < shape.value.length - 2 || classNames.length === 0) return null;
  // A single output stands for the second class.
  return (
    <span class="output-class">
      <ClassMark index={neuron + classNames.length - outputNames.length} />
    </span>
  );
}

const isInStep = computed(() => diagram.value.rows.length > 0);

/** What the step reads, which may be a varied copy of its example. */
const StepPicture = () => (
  <Thumbnail values={useView("featureMaps", [example.value]).value?.input} />
);

const InputBlock = () =>
  isInStep.value ? <StepPicture /> : <Thumbnail values={choices.value.query ?? undefined} />;

export const imagesSkin: DiagramSkin = { Tile, InputBlock };
