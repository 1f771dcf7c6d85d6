// The table of what followed each context.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { CountsRow } from "../../../pkg/ardoise.js";
import { whole } from "../../i18n/numbers";
import { countsText, shellText } from "../../i18n/texts";
import { send } from "../../state/engine";
import { activity, playing } from "../../state/frame";
import { textScene, unit } from "../../state/text";
import { simpleView } from "../../state/view";
import { useSize } from "../../ui/canvas";
import { Stepper } from "../../ui/inputs";
import { Panel } from "../../ui/Panel";
import { ShareBar } from "../../ui/ShareBar";
import { Token, Tokens } from "../../ui/Token";
import { SettingsMenu } from "../network/training/SettingsMenu";
import { counted, table } from "./state";
import "./counts.css";

function LookBack() {
  const text = countsText.value;
  const { context = 1, longestCounted = 1 } = textScene.value ?? {};
  const length = counted.value;
  return (
    <fieldset class="look-back" role="none" disabled={activity.value?.locked.includes("settings")}>
      <Stepper
        control="counted"
        value={length}
        labels={[text.shorter, text.longer]}
        min={1}
        max={Math.min(context, longestCounted)}
        onChange={(setCounted) => send({ setCounted })}
      >
        <span>{text.looksBack({ unit: unit.value, length })}</span>
      </Stepper>
    </fieldset>
  );
}

function Row({ row, most, isCurrent }: { row: CountsRow; most: number; isCurrent?: boolean }) {
  const { context, total, followers } = row;
  return (
    <tr class={isCurrent ? "current" : undefined}>
      <th scope="row">
        <Tokens tokens={context} />
      </th>
      <td class="total">{whole(total)}</td>
      <td>
        <div class="followers" style={{ "--most": most }}>
          {followers.slice(0, most).map(({ token, count }) => (
            <span key={token.id}>
              <Token text={token.text} /> <small>{whole(count)}</small>
              <ShareBar share={count / total} colour="var(--positive)" />
            </span>
          ))}
        </div>
      </td>
    </tr>
  );
}

export function CountsPanel() {
  const text = countsText.value;
  const [box, room] = useSize();
  const now = table.value;
  const [each, before] = unit.value === "word" ? [112, 62] : [72, 24];
  const most = Math.max(Math.floor((room.width - 70 - before * (now?.length ?? 0)) / each), 1);
  const title = shellText.value.models.counts;
  return (
    <Panel title={title} area="model" class="counts" tools={<LookBack />}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={box} class="counts-table" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.after}</th>
              <th scope="col" class="total">
                {text.times}
              </th>
              <th scope="col">{text.came}</th>
            </tr>
            {now && <Row row={now.current} most={most} isCurrent />}
          </thead>
          <tbody>
            {now?.rows.map((row, at) => (
              <Row key={at} row={row} most={most} />
            ))}
          </tbody>
        </table>
      </div>
      <small class="counts-hint">{now && text.rows({ count: now.contexts })}</small>
    </Panel>
  );
}

/** Takes the place of the training bar: counts have nothing to train. */
export function CountsBar({ aim }: { aim: VNode }) {
  const text = countsText.value;
  // Play would otherwise go on with no button to stop it.
  useEffect(() => void (playing.peek() && send("pause")), []);
  return (
    <section class="training neighbours-bar counts-bar" aria-label={text.settings}>
      {aim}
      <small>{text.nothingToTrain}</small>
      {!simpleView.value && (
        <div class="training-gauges">
          <SettingsMenu />
        </div>
      )}
    </section>
  );
}
