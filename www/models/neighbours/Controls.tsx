import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { neighboursText, simpleText } from "../../i18n/texts";
import { send } from "../../state/engine";
import { playing } from "../../state/frame";
import { simpleView } from "../../state/view";
import { Detail } from "../../ui/Detail";
import { Icon, IconButton } from "../../ui/Icon";
import { Segmented, Setting, Slider, Switch } from "../../ui/inputs";
import { Menu } from "../../ui/Menu";
import { NumberField } from "../../ui/NumberField";
import { SettingsMenu } from "../network/training/SettingsMenu";
import { areSettingsLocked, changeSettings, LARGEST_K, largestK, settings, stepK } from "./state";
import "./controls.css";

/** Larger values of k are typed. */
const SLIDER_END = 25;
const OPTIONS = ["weighted", "scaled"] as const;

const setK = (k: number, gesture?: number) => changeSettings({ k }, gesture);

function KField() {
  const text = neighboursText.value;
  const { k } = settings.value;
  return (
    <fieldset class="k-field" data-control="k" role="none" disabled={areSettingsLocked.value}>
      <Detail>
        <i aria-hidden="true">k</i>
      </Detail>
      <IconButton icon="minus" label={text.fewer} disabled={k <= 1} onClick={() => stepK(-1)} />
      <NumberField label={text.k} value={k} step={1} min={1} max={LARGEST_K} onChange={setK} />
      <IconButton
        icon="plus"
        label={text.more}
        disabled={k >= largestK.value}
        onClick={() => stepK(1)}
      />
    </fieldset>
  );
}

export const MetricChoice = () => (
  <Segmented
    label={neighboursText.value.distance}
    value={settings.value.metric}
    options={neighboursText.value.metrics}
    disabled={areSettingsLocked.value}
    onChange={(metric) => changeSettings({ metric })}
  />
);

export const OptionSwitch = ({ name }: { name: (typeof OPTIONS)[number] }) => (
  <Switch
    label={neighboursText.value[name].name}
    disabled={areSettingsLocked.value}
    on={settings.value[name]}
    onChange={() => changeSettings((now) => ({ [name]: !now[name] }))}
  />
);

const ExplainedOptions = () => (
  <>
    {OPTIONS.map((name) => (
      <Setting key={name} text={neighboursText.value[name]}>
        <OptionSwitch name={name} />
      </Setting>
    ))}
  </>
);

/** Takes the place of the training bar: neighbours have nothing to train. */
export function NeighboursBar({ aim }: { aim: VNode }) {
  const text = neighboursText.value;
  // Play would otherwise go on with no button to stop it.
  useEffect(() => void (playing.peek() && send("pause")), []);
  if (simpleView.value) {
    return (
      <section class="training neighbours-bar" aria-label={text.settings}>
        <div class="row">
          <b>{simpleText.value.neighbours}</b>
          <KField />
        </div>
        {aim}
      </section>
    );
  }
  return (
    <section class="training neighbours-bar" aria-label={text.settings}>
      <KField />
      <Slider
        disabled={areSettingsLocked.value}
        label={text.kSlider}
        min={1}
        max={Math.min(SLIDER_END, largestK.value)}
        value={settings.value.k}
        onChange={setK}
      />
      <div class="row metric-choice">
        <small>{text.distance}</small>
        <MetricChoice />
      </div>
      {OPTIONS.map((name) => (
        <div key={name} class="row option" title={text[name].hint}>
          <OptionSwitch name={name} />
          <span aria-hidden="true">{text[name].name}</span>
        </div>
      ))}
      <div class="training-gauges">
        <SettingsMenu>
          <section>
            <h3>{text.title}</h3>
            <ExplainedOptions />
          </section>
        </SettingsMenu>
      </div>
    </section>
  );
}

/** For a panel's head, while the training bar is the network's. */
export function CompactControls() {
  const text = neighboursText.value;
  return (
    <>
      <KField />
      <Detail>
        <Menu button={<Icon name="settings" />} label={text.settings} class="icon-button">
          {() => <ExplainedOptions />}
        </Menu>
      </Detail>
    </>
  );
}
