import type { ReadonlySignal } from "@preact/signals";
import type { ImagesScene, PadView } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { significant } from "../../i18n/numbers";
import { imagesText, simpleText } from "../../i18n/texts";
import { WhyButton } from "../../panels/why/WhyButton";
import { activity } from "../../state/frame";
import { simpleView } from "../../state/view";
import { ClassMark } from "../../ui/ClassMark";
import { Guard } from "../../ui/Guard";
import { Select } from "../../ui/inputs";
import { NumberField } from "../../ui/NumberField";
import { Thumbnail } from "../../ui/Thumbnail";
import { ClassButtons } from "../ClassButtons";
import { BitBars, ClassBars, PlainAnswer } from "./Bars";
import { Surface } from "./Surface";
import {
  addImage,
  BLACK,
  chooseClass,
  currentClass,
  currentTool,
  drawingBrush,
  editImages,
  editPad,
  grey,
  hasRealDigits,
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
          {hasRealDigits(scene) && !activity.value ? text.drawDigit : text.drawHere}
        </text>
      )}
    </Surface>
  );
}

/** The step between the drawing and the models. */
function Preparation({ scene, pad }: PadProps) {
  const text = imagesText.value;
  if (simpleView.value) return <div class="preparation" />;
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
      <span class="prepared-picture" role="img" aria-label={text.prepared} title={text.prepared}>
        <Thumbnail values={pad.value?.pixels} />
      </span>
      <small aria-hidden="true">{text.prepared}</small>
    </div>
  );
}

/** Where the bars are not buttons, this chooses the class that the drawing is added to. */
function ClassChoice({ scene }: { scene: ImagesScene }) {
  const names = scene.classes.map(nameOf);
  return (
    <>
      <Select
        label={simpleText.value.addAs}
        value={String(currentClass(scene))}
        options={Object.fromEntries(names.entries())}
        onChange={(index) => chooseClass(Number(index))}
      />
      {!hasRealDigits(scene) && (
        <ClassButtons names={names} edit={editImages} onAdded={chooseClass} />
      )}
    </>
  );
}

function Actions({ scene, pad }: PadProps) {
  const text = imagesText.value;
  const { blank, target = 0, source } = pad.value ?? {};
  const label = scene.counting ? target : currentClass(scene);
  const namesClass = !scene.counting && !simpleView.value;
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
      {!scene.alone && !(scene.counting && simpleView.value) && (
        <Guard control="data">
          <button
            type="button"
            class="add-image"
            data-control="add-image"
            disabled={blank && (scene.side > 2 || isJustAdded.value)}
            onClick={() => addImage(label)}
          >
            {scene.counting ? text.add : text.addTo} {namesClass && <ClassMark index={label} />}
            {namesClass && <b>{nameOf(scene.classes[label])}</b>}
          </button>
          {simpleView.value && <ClassChoice scene={scene} />}
        </Guard>
      )}
    </>
  );
}

export function DrawingPad(props: PadProps) {
  const { counting, alone, classes } = props.scene;
  const Answer = counting ? BitBars : simpleView.value ? PlainAnswer : ClassBars;
  return (
    <>
      <div
        class={`studio ${counting ? "halved" : ""} ${alone ? "alone" : ""} ${classes.length > 4 ? "many-classes" : ""}`}
      >
        <Drawing {...props} />
        <Answer {...props} />
      </div>
      <div class="row pad-actions">
        <Preparation {...props} />
        {props.pad.value?.blank === false && <WhyButton />}
        <Actions {...props} />
      </div>
    </>
  );
}
