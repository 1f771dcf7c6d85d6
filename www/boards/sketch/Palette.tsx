import { sketchText } from "../../i18n/texts";
import { isHidden } from "../../state/frame";
import { simpleView } from "../../state/view";
import { Detail } from "../../ui/Detail";
import { Guard } from "../../ui/Guard";
import { Icon } from "../../ui/Icon";
import { Menu, MenuItem } from "../../ui/Menu";
import { addGraph, addNeuron, load, remove, TOOL_KEYS, toggleWeights } from "./actions";
import { canReplace, canUse, ink, offeredTools, showsWeights, tool, wantedTool } from "./state";
import { ICONS, ToolButton } from "./ToolButton";
import { isBlank, READY, READY_ICONS } from "./Welcome";

function ReadyMenu() {
  const text = sketchText.value;
  const button = (
    <>
      <Icon path={READY_ICONS.bump} />
      <span class="sketch-roomy">{text.sketches}</span>
    </>
  );
  return (
    <Menu dropdown button={button} label={text.sketches}>
      {(close) => (
        <>
          {READY.map((ready) => (
            <MenuItem
              key={ready}
              name={
                <>
                  <Icon path={READY_ICONS[ready]} />
                  {text.ready[ready].name}
                </>
              }
              hint={simpleView.value ? undefined : text.ready[ready].hint}
              onClick={() => load(ready).then(close)}
            />
          ))}
          {simpleView.value && (
            <MenuItem name={text.clearAll} onClick={() => load("blank").then(close)} />
          )}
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
          <MenuItem
            name={text.clearAll}
            disabled={!canReplace()}
            onClick={() => load("blank").then(close)}
          />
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

/** A finger gets no tooltips, so this also names the buttons that show only an icon. */
function Help() {
  const text = sketchText.value;
  const buttons = { ...text.tools, ...text.adds, weights: text.weights };
  const lists = [
    [...Object.values(text.gestures), ...Object.values(text.touches)],
    Object.entries(buttons).map(([icon, name]) => ({
      name: <Icon path={ICONS[icon as keyof typeof buttons]} />,
      hint: name,
    })),
    Object.values(text.keys),
  ];
  return (
    <div class="sketch-help">
      {lists.map((rows, list) => (
        <dl key={list}>
          {rows.map(({ name, hint }, row) => (
            <div key={row}>
              <dt>{name}</dt>
              <dd>{hint}</dd>
            </div>
          ))}
        </dl>
      ))}
    </div>
  );
}

export function Palette() {
  const text = sketchText.value;
  return (
    <>
      {!(isHidden("data") && isHidden("layers")) && (
        <>
          <fieldset class="segmented" aria-label={text.tool}>
            {offeredTools.value.map((each) => (
              <ToolButton
                key={each}
                icon={each}
                label={text.tools[each]}
                caption={text.tools[each]}
                shortcut={TOOL_KEYS[each]}
                pressed={each === tool.value}
                disabled={!canUse(each)}
                onClick={() => {
                  wantedTool.value = each;
                }}
              />
            ))}
          </fieldset>
          <div class="row">
            <Guard control="layers">
              <ToolButton
                icon="sigmoid"
                label={simpleView.value ? text.plain.addNeuron : text.adds.sigmoid}
                shortcut="N"
                onClick={() => addNeuron("sigmoid")}
              />
              <Detail>
                <ToolButton
                  icon="step"
                  label={text.adds.step}
                  shortcut="⇧ N"
                  onClick={() => addNeuron("step")}
                />
              </Detail>
            </Guard>
            <Guard control="data">
              <ToolButton icon="graph" label={text.adds.graph} shortcut="G" onClick={addGraph} />
            </Guard>
          </div>
        </>
      )}
      {!(simpleView.value && isBlank.value) && (
        <div class="row push">
          <ToolButton
            icon="weights"
            label={text.weights}
            caption={text.weights}
            shortcut="P"
            opens="weights"
            pressed={showsWeights.value}
            onClick={toggleWeights}
          />
          <Guard control="data">
            <Guard control="layers">
              <ReadyMenu />
            </Guard>
            <Detail>
              <ClearMenu />
            </Detail>
          </Guard>
          <Detail>
            <Menu button={<Icon path={ICONS.help} />} label={text.help} class="icon-button">
              {() => <Help />}
            </Menu>
          </Detail>
        </div>
      )}
    </>
  );
}
