import { useLayoutEffect } from "preact/hooks";
import type { ReadyText, TextEdit, TextScene } from "../../../pkg/ardoise.js";
import { planeText, textText } from "../../i18n/texts";
import { call, send, sendLatest } from "../../state/engine";
import { textScene } from "../../state/text";
import { Detail } from "../../ui/Detail";
import { Guard } from "../../ui/Guard";
import { Segmented, Setting } from "../../ui/inputs";
import { Menu, MenuItem } from "../../ui/Menu";
import { NumberField } from "../../ui/NumberField";
import { Panel } from "../../ui/Panel";
import { examplesTitle } from "../Aim";
import { ShareSettings } from "../ShareSettings";
import { OwnTextDialog } from "./OwnTextDialog";
import { offered } from "./ownText";
import { Reading } from "./Reading";
import { aboutReady, readyIn, readyName, tongues } from "./ready";
import { Writing } from "./Writing";
import "./text.css";

const editText = (text: TextEdit) => send({ board: { text } });

async function editOwn({ ready, name }: TextScene) {
  offered.value = ready ? { text: "" } : { text: (await call("textSource")) ?? "", name };
}

function TextMenu({ scene }: { scene: TextScene }) {
  const text = textText.value;
  const name = scene.ready ? readyName(scene.ready) : scene.name || text.own.name;
  const [own, other] = tongues();
  const items = (close: () => void) => {
    const item = (ready: ReadyText, hint?: string) => (
      <MenuItem
        key={ready}
        name={aboutReady(ready).name}
        hint={hint}
        current={ready === scene.ready}
        onClick={() => editText({ ready }).then(close)}
      />
    );
    return (
      <>
        {["communes" as const, ...readyIn(own)].map((ready) => item(ready, aboutReady(ready).hint))}
        <MenuItem
          name={`${text.own.name}…`}
          hint={text.own.hint}
          current={!scene.ready}
          onClick={() => {
            close();
            editOwn(scene);
          }}
        />
        <h3>{text.inLanguage[other]}</h3>
        <div class="other-texts">{readyIn(other).map((ready) => item(ready))}</div>
        <small class="text-credit">{text.credit}</small>
      </>
    );
  };
  return (
    <Menu
      dropdown
      button={<span>{name}</span>}
      label={`${name}, ${planeText.value.readyData}`}
      class="push text-source"
      control="ready-data"
    >
      {items}
    </Menu>
  );
}

function Options({ scene }: { scene: TextScene }) {
  const text = textText.value;
  const drag = (text: TextEdit, gesture: number) => sendLatest({ board: { text } }, gesture);
  return (
    <>
      <Setting text={text.unit}>
        <Segmented
          label={text.unit.name}
          value={scene.unit}
          options={text.units}
          onChange={(unit) => editText({ unit })}
        />
      </Setting>
      <Setting text={text.context}>
        <NumberField
          label={text.context.name}
          value={scene.context}
          step={1}
          min={1}
          max={scene.widestContext}
          onChange={(context, gesture) => drag({ context }, gesture)}
        />
      </Setting>
      <ShareSettings shares={scene.shares} onChange={(shares, id) => drag({ shares }, id)} />
      <small class="text-credit">
        {text.size({
          lines: scene.lines[0] + scene.lines[1] + scene.lines[2],
          examples: scene.examples,
          tokens: scene.tokens,
        })}{" "}
        {scene.rareOnes > 0 && text.rareOnes({ count: scene.rareOnes })}
      </small>
    </>
  );
}

export function TextPanel() {
  const scene = textScene.value;
  useLayoutEffect(
    () => () => {
      offered.value = undefined;
    },
    [],
  );
  const menus = scene && (
    <Guard control="data">
      <TextMenu scene={scene} />
      <Detail>
        <Menu button={planeText.value.options}>{() => <Options scene={scene} />}</Menu>
      </Detail>
    </Guard>
  );
  return (
    <Panel title={examplesTitle.value} area="data" class="text-panel" tools={menus}>
      {scene && (
        <div class="text-board">
          <Reading key={[scene.ready, scene.unit, scene.examples].join()} scene={scene} />
          <Writing />
        </div>
      )}
      {scene && offered.value && <OwnTextDialog scene={scene} />}
    </Panel>
  );
}
