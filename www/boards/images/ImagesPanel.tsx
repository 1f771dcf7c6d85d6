import type { Copies, ImagesEdit, ImagesScene } from "../../../pkg/ardoise.js";
import { imagesText, planeText, simpleText } from "../../i18n/texts";
import { sendLatest, useView } from "../../state/engine";
import { simpleView } from "../../state/view";
import { Guard } from "../../ui/Guard";
import { Segmented, Select, Setting, Switch } from "../../ui/inputs";
import { NumberField } from "../../ui/NumberField";
import { useSameClass } from "../classes";
import { ShareSettings } from "../ShareSettings";
import { DrawingPad } from "./DrawingPad";
import { PadGallery } from "./PadGallery";
import { ClearGallery, PicturesPanel, VarySetting } from "./PicturesPanel";
import { Samples } from "./Samples";
import { openSet, SetMenu } from "./SetMenu";
import { chosenClass, chosenTool, currentTool, editImages, toolsFor } from "./tools";
import { WeightPad } from "./WeightPad";
import "./images.css";

const SIDES = Object.fromEntries([2, 5, 8, 16, 28].map((side) => [side, `${side} × ${side}`]));

function Options({ scene, close }: { scene: ImagesScene; close(): void }) {
  const text = imagesText.value;
  const drag = (images: ImagesEdit, gesture: number) => sendLatest({ board: { images } }, gesture);
  const copies = (field: keyof Copies, step: number, max: number, unit = 1) => (
    <Setting text={text.copies[field]}>
      <NumberField
        label={text.copies[field].name}
        value={scene.copies[field] * unit}
        step={step}
        min={0}
        max={max * unit}
        disabled={field !== "count" && scene.copies.count === 0}
        onChange={(value, gesture) =>
          drag({ copies: { ...scene.copies, [field]: Math.min(value / unit, max) } }, gesture)
        }
      />
    </Setting>
  );
  return (
    <>
      {!scene.counting && (
        <Setting
          text={{
            name: text.centre,
            hint: text.centring[
              scene.preparation === "uci" || scene.preparation === "mnist"
                ? scene.preparation
                : "plain"
            ],
          }}
        >
          <Switch
            label={text.centre}
            on={scene.preparation !== "as-drawn"}
            onChange={(centre) => editImages({ centre })}
          />
        </Setting>
      )}
      {!scene.counting && (
        <VarySetting on={scene.varied} onChange={(vary) => editImages({ vary })} />
      )}
      {!scene.counting && (
        <Setting text={text.moveTest}>
          <NumberField
            label={text.moveTest.name}
            control="move-test"
            value={scene.moved}
            step={1}
            min={0}
            max={scene.mostMoved}
            onChange={(pixels, gesture) => drag({ moveTest: Math.round(pixels) }, gesture)}
          />
        </Setting>
      )}
      {scene.mostCopies > 0 && copies("count", 1, 20)}
      {scene.mostCopies > 0 && copies("shift", 0.2, 0.3, scene.side)}
      {scene.mostCopies > 0 && copies("noise", 0.05, 0.5)}
      <ShareSettings shares={scene.shares} onChange={(shares, id) => drag({ shares }, id)} />
      <ClearGallery onClick={() => editImages("clear").then(close)} />
    </>
  );
}

function Board({ scene }: { scene: ImagesScene }) {
  const text = imagesText.value;
  const pad = useView("imagesPad", []);
  useSameClass(scene.classes, chosenClass);
  const tool = currentTool(scene);
  const tools = toolsFor(scene);
  return (
    <div class="images-board">
      {tools.length > 1 && (
        <div class="row image-tools">
          <Segmented
            label={planeText.value.tool}
            value={tool}
            options={Object.fromEntries(tools.map((tool) => [tool, text.tools[tool]]))}
            onChange={(tool) => {
              chosenTool.value = { tool, side: scene.side };
            }}
          />
          {!scene.counting && (
            <Guard control="data">
              <Select
                label={text.grid}
                value={String(scene.side)}
                options={SIDES}
                onChange={(side) => editImages({ side: Number(side) })}
              />
            </Guard>
          )}
        </div>
      )}
      {tool === "weights" ? (
        <WeightPad side={scene.side} />
      ) : (
        <DrawingPad scene={scene} pad={pad} />
      )}
      {simpleView.value ? (
        !scene.alone && <Samples scene={scene} pad={pad} />
      ) : (
        <PadGallery key={scene.set} scene={scene} pad={pad} />
      )}
    </div>
  );
}

export function ImagesPanel() {
  const scene = useView("imagesScene", [], "data").value;
  const sets = scene && (
    <>
      <SetMenu images={scene.set} />
      {simpleView.value && scene.set === "handwritten" && (
        <button type="button" onClick={() => openSet({ images: { ready: "one-image" } })}>
          {simpleText.value.tinyImage}
        </button>
      )}
    </>
  );
  return (
    <PicturesPanel
      sets={sets}
      options={(close) => scene && <Options scene={scene} close={close} />}
    >
      {scene && <Board scene={scene} />}
    </PicturesPanel>
  );
}
