import type { Activation } from "../../../../pkg/ardoise.js";
import { matrixText, networkText } from "../../../i18n/texts";
import { openMatrix } from "../../../state/calculation";
import { send, sendLatest } from "../../../state/engine";
import { diagram, steady } from "../../../state/frame";
import { textScale } from "../../../state/preferences";
import { Icon } from "../../../ui/Icon";
import { Setting, Stepper } from "../../../ui/inputs";
import { Menu, MenuItem } from "../../../ui/Menu";
import { NumberField } from "../../../ui/NumberField";
import { MATRIX_ICON } from "../icons";
import type { Layout } from "./layout";

/** A sketch of each activation, as an icon. */
const ACTIVATION_ICONS: Record<Activation, string> = {
  sigmoid: "M1 12C10 12 6 4 15 4",
  tanh: "M1 14C11 14 5 2 15 2",
  relu: "M1 12h7l7-9",
  "leaky-relu": "M1 14l7-2 7-9",
  identity: "M2 14L14 2",
  step: "M1 12h7V4h7",
  softmax: "M3 14v-3M8 14V2M13 14V9",
};

const layers = steady(() =>
  diagram.value.layers.map(({ size, activation }) => ({ size, activation })),
);

interface MenuProps {
  layer: number;
  withSize: boolean;
  /** The room for the button. A name that does not fit gives way to its icon. */
  width: number;
}

function ActivationMenu({ layer, withSize, width }: MenuProps) {
  const text = networkText.value;
  const { size, activation: current } = layers.value[layer];
  const isLast = layer === layers.value.length - 1;
  const offered = (Object.keys(ACTIVATION_ICONS) as Activation[]).filter(
    (activation) => activation !== "softmax" || (isLast && size > 1),
  );
  const name = text.activations[current];
  const fits = (7 * name.length + (withSize ? 42 : 30)) * textScale.value <= width;
  const button = (
    <>
      {withSize && <b>{size}</b>}
      {fits ? name : <Icon path={ACTIVATION_ICONS[current]} />}
    </>
  );
  return (
    <Menu
      button={button}
      dropdown
      label={text.activationOf({ name, layer: layer + 1 })}
      class="activation"
      control={isLast ? undefined : "activations"}
      opens={withSize ? ["neurons"] : undefined}
    >
      {(close) => (
        <>
          {withSize && (
            <Setting text={{ name: text.layerSize({ layer: layer + 1 }) }}>
              <LayerSize layer={layer} />
            </Setting>
          )}
          {offered.map((activation) => (
            <MenuItem
              key={activation}
              name={
                <>
                  <Icon path={ACTIVATION_ICONS[activation]} />
                  {text.activations[activation]}
                </>
              }
              hint={text.activationHints[activation]}
              current={activation === current}
              onClick={() => send({ setActivation: { layer, activation } }).then(close)}
            />
          ))}
          <MenuItem
            name={
              <>
                <Icon path={MATRIX_ICON} />
                {matrixText.value.open}
              </>
            }
            onClick={() => {
              close();
              openMatrix(layer);
            }}
          />
          {!isLast && (
            <MenuItem
              name={
                <>
                  <Icon name="bin" />
                  {text.removeLayer}
                </>
              }
              onClick={() => send({ removeLayer: layer }).then(close)}
            />
          )}
        </>
      )}
    </Menu>
  );
}

function LayerSize({ layer }: { layer: number }) {
  const text = networkText.value;
  const { size } = layers.value[layer];
  const resize = (size: number) => ({ resizeLayer: { layer, size } });
  return (
    <Stepper
      control="neurons"
      value={size}
      labels={[text.fewerNeurons({ layer: layer + 1 }), text.addNeuron({ layer: layer + 1 })]}
      min={1}
      onChange={(size) => send(resize(size))}
    >
      <NumberField
        label={text.layerSize({ layer: layer + 1 })}
        value={size}
        step={1}
        min={1}
        max={1024}
        onChange={(size, gesture) => sendLatest(resize(size), gesture)}
      />
    </Stepper>
  );
}

/** Above each layer from the `first` dense one: its size and its activation. */
export const LayerControls = ({ layout, first }: { layout: Layout; first: number }) => (
  <>
    {layers.value.map((_, layer) => {
      if (layer < first) return null;
      const [left, width] = layout.columns[layer + 1]?.head ?? [];
      const isHidden = layer < layers.value.length - 1;
      const isFolded = layout.controls === "folded";
      return (
        <div
          key={layer}
          class={`layer-controls ${layout.controls}`}
          style={{ left: `${left}px`, width: `${width}px` }}
        >
          {isHidden && !isFolded && <LayerSize layer={layer} />}
          <ActivationMenu
            layer={layer}
            withSize={isHidden && isFolded}
            width={width - (isHidden ? layout.sizeWidth : 0)}
          />
        </div>
      );
    })}
  </>
);
