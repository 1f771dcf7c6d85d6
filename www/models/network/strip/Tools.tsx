import type { ControlId, Link } from "../../../../pkg/ardoise.js";
import { landscapeText, matrixText, stripText } from "../../../i18n/texts";
import {
  chosenDirection,
  type Direction,
  landscapeOpen,
  matrixLayer,
  moreDigits,
  openMatrix,
} from "../../../state/calculation";
import { send } from "../../../state/engine";
import { traits } from "../../../state/frame";
import { explained, type Place, parameterOf, select } from "../../../state/selection";
import { Guard } from "../../../ui/Guard";
import { Icon } from "../../../ui/Icon";
import { Segmented, Setting, Switch } from "../../../ui/inputs";
import { Menu } from "../../../ui/Menu";
import { LANDSCAPE_ICON, MATRIX_ICON } from "../icons";

const ICONS = {
  frozen: "M8 1.5v13M2.4 4.8l11.2 6.4M2.4 11.2l11.2-6.4M6.3 2.5L8 4l1.7-1.5M6.3 13.5L8 12l1.7 1.5",
  cut: "M5.6 5.4L14 12M5.6 10.6L14 4M6 4.2a2 2 0 10-4 0 2 2 0 004 0M6 11.8a2 2 0 10-4 0 2 2 0 004 0",
};

interface ToggleProps {
  icon: string;
  label: string;
  /** Written beside the icon when there is room. */
  word?: string;
  control?: ControlId;
  on: boolean;
  onClick(): void;
}

const Toggle = ({ icon, label, word, control, on, onClick }: ToggleProps) => (
  <button
    type="button"
    class={word ? "icon-button worded" : "icon-button"}
    data-control={control}
    aria-label={label}
    title={label}
    aria-pressed={on}
    onClick={onClick}
  >
    <Icon path={icon} />
    {word && <span class="tool-word">{word}</span>}
  </button>
);

/** Freezes or cuts the weight on display, and keeps it selected so that this can be taken back. */
export function LinkTools({ place, link }: { place: Place; link: Link }) {
  const text = stripText.value;
  const toggle = (wanted: "frozen" | "cut", label: string) => (
    <Toggle
      icon={ICONS[wanted]}
      label={label}
      on={link === wanted}
      onClick={() => {
        select(place);
        send({
          setLink: { parameter: parameterOf(place), link: link === wanted ? "free" : wanted },
        });
      }}
    />
  );
  return (
    <Guard control="weights">
      {toggle("frozen", text.freeze)}
      {toggle("cut", text.cut)}
    </Guard>
  );
}

const Options = () => (
  <Setting text={stripText.value.digits}>
    <Switch
      label={stripText.value.digits.name}
      on={moreDigits.value}
      onChange={(on) => {
        moreDigits.value = on;
      }}
    />
  </Setting>
);

export function ViewTools({ direction, fixed }: { direction: Direction; fixed: boolean }) {
  const text = stripText.value;
  const matrixIsOpen = matrixLayer.value !== undefined;
  return (
    <>
      <Segmented
        label={text.direction}
        value={direction}
        options={text.directions}
        disabled={fixed}
        onChange={(chosen) => {
          chosenDirection.value = chosen;
        }}
      />
      <Toggle
        icon={MATRIX_ICON}
        label={matrixText.value.open}
        word={matrixText.value.matrix}
        on={matrixIsOpen}
        onClick={() => {
          if (matrixIsOpen) matrixLayer.value = undefined;
          else openMatrix(explained.value?.layer ?? 0);
        }}
      />
      {!traits.value.isText && (
        <Toggle
          icon={LANDSCAPE_ICON}
          label={landscapeText.value.open}
          control="landscape"
          word={landscapeText.value.landscape}
          on={landscapeOpen.value}
          onClick={() => {
            landscapeOpen.value = !landscapeOpen.value;
          }}
        />
      )}
      <Menu button={<Icon name="settings" />} label={text.options} class="icon-button">
        {() => <Options />}
      </Menu>
    </>
  );
}
