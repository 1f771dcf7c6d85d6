import type { ReadonlySignal } from "@preact/signals";
import type { ImagesScene, PadView } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { significant } from "../../i18n/numbers";
import { imagesText } from "../../i18n/texts";
import { ClassMark } from "../../ui/ClassMark";
import { Guard } from "../../ui/Guard";
import { NumberField } from "../../ui/NumberField";
import { Thumbnail } from "../../ui/Thumbnail";
import { BitBars, ClassBars } from "./Bars";
import { Surface } from "./Surface";
import {
  addImage,
  BLACK,
  currentClass,
  currentTool,
  drawingBrush,
  editPad,
  grey,
  isJustAdded,
  isPadLocked,
  PAD,
  pixelAt,
} from "./tools";

export interface PadProps {
  scene: ImagesScene;
  pad: ReadonlySignal<PadView | undefined>;
}

/** A grid this small has room for the number that the models read in each pixel. */
const LARGEST_NUMBERED = 5;

function PixelValues({ pixels, side }: { pixels: Float32Array; side: number }) {
  const cell = PAD / side;
  return (
    <g class="pixel-values" font-size={side === 2 ? 26 : 15}>
      {Array.from(pixels, (value, at) => (
        <text
          key={at}
          class={value > 0.55 ? "on-ink" : value === 0 ? "on-paper" : undefined}
          x={((at % side) + 0.5) * cell}
          y={(Math.floor(at / side) + 0.5) * cell}
        >
          {significant(value, 2)}
        </text>
      ))}
    </g>
  );
}

function Drawing({ scene, pad }: PadProps) {
  const text = imagesText.value;
  const tool = currentTool(scene);
  if (!pad.value) return <div class="surface" />;
  const { strokes, frame, pixels, painted, blank } = pad.value;
  const showsPixels = painted || tool === "pixels";
  return (
    <Surface
      label={text.pad}
      side={scene.side}
      values={showsPixels ? pixels : undefined}
      disabled={isPadLocked(scene)}
      brushAt={(point) => drawingBrush(tool, pixels[pixelAt(point, scene.side)])}
    >
      {showsPixels && pixels.length <= LARGEST_NUMBERED ** 2 && (
        <PixelValues pixels={pixels} side={scene.side} />
      )}
      {!showsPixels && frame && (
        <rect
          class="frame"
          x={frame[0] - 9}
          y={frame[1] - 9}
          width={frame[2] + 18}
          height={frame[2] + 18}
        />
      )}
      {!showsPixels && (
        <path class="strokes" d={strokes.map((points) => `M${points.join("L")}h0`).join("")} />
      )}
      {!showsPixels && blank && (
        <text class="invitation" x={PAD / 2} y={PAD / 2}>
          {scene.set === "handwritten" ? text.drawDigit : text.drawHere}
        </text>
      )}
    </Surface>
  );
}

/** The step between the drawing and the models. */
function Preparation({ scene, pad }: PadProps) {
  const text = imagesText.value;
  if (currentTool(scene) === "pixels") {
    return (
      <div class="row preparation">
        <span class="grey-swatch" style={{ "--ink-share": `${(100 * grey.value) / BLACK}%` }} />
        <NumberField
          label={text.grey}
          value={grey.value}
          step={5}
          min={1}
          max={BLACK}
          onChange={(level) => {
            grey.value = level;
          }}
        />
        <small>/ {BLACK}</small>
      </div>
    );
  }
  return (
    <div class="row preparation">
      <span class="prepared-picture" role="img" aria-label={text.prepared}>
        <Thumbnail values={pad.value?.pixels} />
      </span>
      <small aria-hidden="true">{text.prepared}</small>
    </div>
  );
}

function Actions({ scene, pad }: PadProps) {
  const text = imagesText.value;
  const { blank, target = 0, source } = pad.value ?? {};
  const label = scene.counting ? target : currentClass(scene);
  // On 2 x 2, Clear is also the way to add a white image after another.
  const isClear = blank && !source && !(isJustAdded.value && scene.side === 2);
  return (
    <>
      <button
        type="button"
        disabled={isClear || isPadLocked(scene)}
        onClick={() => editPad("clear")}
      >
        {text.clearPad}
      </button>
      {!scene.alone && (
        <Guard control="data">
          <button
            type="button"
            class="add-image"
            data-control="add-image"
            disabled={blank && (scene.side > 2 || isJustAdded.value)}
            onClick={() => addImage(label)}
          >
            {scene.counting ? text.add : text.addTo}{" "}
            {!scene.counting && <ClassMark index={label} />}
            {!scene.counting && <b>{nameOf(scene.classes[label])}</b>}
          </button>
        </Guard>
      )}
    </>
  );
}

export const DrawingPad = (props: PadProps) => (
  <>
    <div
      class={`studio ${props.scene.counting ? "halved" : ""} ${props.scene.classes.length > 4 ? "many-classes" : ""}`}
    >
      <Drawing {...props} />
      {props.scene.counting ? <BitBars {...props} /> : <ClassBars scene={props.scene} />}
    </div>
    <div class="row pad-actions">
      <Preparation {...props} />
      <Actions {...props} />
    </div>
  </>
);
