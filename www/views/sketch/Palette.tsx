import { sketchText } from "../../i18n/sketch";
import { Guard } from "../widgets/Guard";
import { Icon } from "../widgets/Icon";
import { Menu, MenuItem } from "../widgets/Menu";
import { addGraph, addNeuron, load, remove, TOOL_KEYS, toggleWeights } from "./actions";
import { ink, showsWeights, TOOLS, tool, wantedTool } from "./state";
import { ICONS, ToolButton } from "./ToolButton";
import { READY, READY_ICONS } from "./Welcome";

function ReadyMenu() {
  const text = sketchText.value;
  const button = (
    <>
      <Icon path={READY_ICONS.bump} />
      <span class="sketch-roomy">{text.sketches}</span>
      <Icon name="down" />
    </>
  );
  return (
    <Menu button={button} label={text.sketches}>
      {(close) => (
        <>
          {READY.map((ready) => (
            <MenuItem
              key={ready}
              name={
                <>
                  <Icon path={READY_ICONS[ready]} />
                  {text.ready[ready][0]}
                </>
              }
              hint={text.ready[ready][1]}
              onClick={() => load(ready).then(close)}
            />
          ))}
        </>
      )}
    </Menu>
  );
}

function ClearMenu() {
  const text = sketchText.value;
  return (
    <Menu button={<Icon name="bin" />} label={text.clear} class="icon-button">
      {(close) => (
        <>
          <MenuItem name={text.clearAll} onClick={() => load("blank").then(close)} />
          <MenuItem
            name={text.clearInk}
            disabled={ink.value.length === 0}
            onClick={() => remove(ink.value.map(({ id }) => id)).then(close)}
          />
        </>
      )}
    </Menu>
  );
}

const HelpMenu = () => (
  <Menu button={<Icon path={ICONS.help} />} label={sketchText.value.help} class="icon-button">
    {() => (
      <div class="sketch-help">
        {[Object.values(sketchText.value.gestures), sketchText.value.keys].map((rows) => (
          <dl key={rows[0][0]}>
            {rows.map(([cause, effect]) => (
              <div key={cause}>
                <dt>{cause}</dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
        ))}
      </div>
    )}
  </Menu>
);

export function Palette() {
  const text = sketchText.value;
  return (
    <>
      <Guard control="data">
        <fieldset class="segmented" aria-label={text.tool}>
          {TOOLS.map((each) => (
            <ToolButton
              key={each}
              icon={each}
              label={text.tools[each]}
              caption={text.tools[each]}
              shortcut={TOOL_KEYS[each]}
              pressed={each === tool.value}
              onClick={() => {
                wantedTool.value = each;
              }}
            />
          ))}
        </fieldset>
        <div class="row">
          <ToolButton
            icon="sigmoid"
            label={text.addSigmoid}
            shortcut="N"
            onClick={() => addNeuron("sigmoid")}
          />
          <ToolButton
            icon="step"
            label={text.addStep}
            shortcut="⇧ N"
            onClick={() => addNeuron("step")}
          />
          <ToolButton icon="graph" label={text.addGraph} shortcut="G" onClick={addGraph} />
        </div>
      </Guard>
      <div class="row push">
        <ToolButton
          icon="weights"
          label={text.weights}
          caption={text.weights}
          shortcut="P"
          pressed={showsWeights.value}
          onClick={toggleWeights}
        />
        <Guard control="data">
          <ReadyMenu />
          <ClearMenu />
        </Guard>
        <HelpMenu />
      </div>
    </>
  );
}
