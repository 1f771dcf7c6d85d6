import { useLayoutEffect } from "preact/hooks";
import type { Copies, ImageSet, ImagesEdit, ImagesScene } from "../../../pkg/ardoise.js";
import { imagesText, planeText, simpleText } from "../../i18n/texts";
import { exampleView } from "../../panels/confusion/CellExamples";
import { sendLatest, useView } from "../../state/engine";
import { simpleView } from "../../state/view";
import { Detail } from "../../ui/Detail";
import { Guard } from "../../ui/Guard";
import { Icon } from "../../ui/Icon";
import { Segmented, Select, Setting, Switch } from "../../ui/inputs";
import { Menu, MenuItem } from "../../ui/Menu";
import { NumberField } from "../../ui/NumberField";
import { Panel } from "../../ui/Panel";
import { examplesTitle } from "../Aim";
import { useSameClass } from "../classes";
import { ShareSettings } from "../ShareSettings";
import { DrawingPad } from "./DrawingPad";
import { Gallery } from "./Gallery";
import { ExamplePicture } from "./pictures";
import { Samples } from "./Samples";
import { chosenClass, chosenTool, currentTool, editImages, toolsFor } from "./tools";
import { WeightPad } from "./WeightPad";
import "./images.css";

const SETS: ImageSet[] = [
  "one-image",
  "sixteen",
  "bars",
  "three-digits",
  "handwritten",
  "mnist",
  "own",
];
const SIDES = Object.fromEntries([2, 5, 8, 16, 28].map((side) => [side, `${side} × ${side}`]));

async function open(ready: ImageSet, scene: ImagesScene) {
  // Choosing one's own symbols again must not empty them.
  if (ready === "own" && scene.set === "own") return;
  [chosenTool.value, chosenClass.value] = [undefined, 0];
  await editImages({ ready });
}

function ReadyMenu({ scene }: { scene: ImagesScene }) {
  const text = imagesText.value;
  const { name } = text.sets[scene.set];
  return (
    <Menu dropdown button={name} label={`${name}, ${planeText.value.readyData}`} class="push">
      {(close) => (
        <>
          {SETS.map((set) => (
            <MenuItem
              key={set}
              {...text.sets[set]}
              current={set === scene.set}
              onClick={() => open(set, scene).then(close)}
            />
          ))}
          <small class="digits-credit">
            {text.credit} {text.mnistCredit}
          </small>
        </>
      )}
    </Menu>
  );
}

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
        <Setting text={text.vary}>
          <Switch
            label={text.vary.name}
            on={scene.varied}
            onChange={(vary) => editImages({ vary })}
          />
        </Setting>
      )}
      {scene.mostCopies > 0 && copies("count", 1, 20)}
      {scene.mostCopies > 0 && copies("shift", 0.2, 0.3, scene.side)}
      {scene.mostCopies > 0 && copies("noise", 0.05, 0.5)}
      <ShareSettings shares={scene.shares} onChange={(shares, id) => drag({ shares }, id)} />
      <button type="button" onClick={() => editImages("clear").then(close)}>
        <Icon name="bin" />
        {text.clearGallery}
      </button>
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
        <Gallery key={scene.set} scene={scene} pad={pad} />
      )}
    </div>
  );
}

export function ImagesPanel() {
  const { options } = planeText.value;
  const scene = useView("imagesScene", [], "data").value;
  useLayoutEffect(() => {
    exampleView.value = ExamplePicture;
    return () => {
      exampleView.value = undefined;
    };
  }, []);
  const menus = scene && (
    <Guard control="data">
      <ReadyMenu scene={scene} />
      {simpleView.value && scene.set === "handwritten" && (
        <button type="button" onClick={() => open("one-image", scene)}>
          {simpleText.value.tinyImage}
        </button>
      )}
      <Detail>
        <Menu button={options}>{(close) => <Options scene={scene} close={close} />}</Menu>
      </Detail>
    </Guard>
  );
  return (
    <Panel title={examplesTitle.value} area="data" class="images" tools={menus}>
      {scene && <Board scene={scene} />}
    </Panel>
  );
}
