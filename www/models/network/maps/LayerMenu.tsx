// Adding, resizing and removing convolutions and poolings.
import type { Activation, LayerKind } from "../../../../pkg/ardoise.js";
import { filtersText, networkText } from "../../../i18n/texts";
import { send, sendLatest, useView } from "../../../state/engine";
import { pictureLayers } from "../../../state/frame";
import { textScale } from "../../../state/preferences";
import { Detail } from "../../../ui/Detail";
import { Icon } from "../../../ui/Icon";
import { type Explained, Select, Setting, Stepper, Switch } from "../../../ui/inputs";
import { Menu, MenuItem } from "../../../ui/Menu";
import { NumberField } from "../../../ui/NumberField";
import { openFilter } from "./state";

const ICONS = {
  convolution: "M2 2h12v12H2zM2 8h6V2M5 2v6M2 5h6",
  pooling: "M2 2l4 4M6 3v3H3M14 2l-4 4M10 3v3h3M2 14l4-4M3 10h3v3M14 14l-4-4M13 10h-3v3",
};

interface CountProps {
  text: Explained;
  value: number;
  /** The layer with another value. */
  to(value: number): LayerKind;
  layer: number;
}

function Count({ text, value, to, layer }: CountProps) {
  const { less, more } = filtersText.value;
  const command = (value: number) => ({ setLayer: { layer, to: to(value) } });
  return (
    <Setting text={text}>
      <Stepper
        value={value}
        labels={[less(text), more(text)]}
        min={1}
        onChange={(value) => send(command(value))}
      >
        <NumberField
          label={text.name}
          value={value}
          step={1}
          min={1}
          max={256}
          onChange={(value, gesture) => sendLatest(command(value), gesture)}
        />
      </Stepper>
    </Setting>
  );
}

function Settings({ layer, close }: { layer: number; close(): void }) {
  const text = filtersText.value;
  const spec = pictureLayers.value[layer].spec;
  if (spec.kind === "pooling") {
    const to = (window: number) => ({ ...spec, window });
    return <Count text={text.window} value={spec.window} {...{ to, layer }} />;
  }
  const { softmax: _, ...activations } = networkText.value.activations;
  const count = (field: "filters" | "kernel") => (
    <Count
      text={text[field]}
      value={spec[field]}
      to={(value) => ({ ...spec, [field]: value })}
      layer={layer}
    />
  );
  return (
    <>
      {count("filters")}
      {count("kernel")}
      <Detail>
        <Setting text={text.padding}>
          <Switch
            label={text.padding.name}
            on={spec.padding === "same"}
            onChange={(on) =>
              send({ setLayer: { layer, to: { ...spec, padding: on ? "same" : "valid" } } })
            }
          />
        </Setting>
        <Setting text={{ name: text.activation }}>
          <Select<Activation>
            label={text.activation}
            value={spec.activation}
            options={activations}
            onChange={(activation) => send({ setActivation: { layer, activation } })}
          />
        </Setting>
      </Detail>
      <MenuItem
        name={
          <>
            <Icon name="pencil" />
            {text.paintFilters}
          </>
        }
        onClick={() => {
          close();
          openFilter(layer, 0);
        }}
      />
    </>
  );
}

/** Above a stack of maps, `width` wide. A name that does not fit gives way to its icon. */
export function LayerMenu({ layer, width }: { layer: number; width: number }) {
  const text = filtersText.value;
  const spec = pictureLayers.value[layer]?.spec;
  if (!spec) return null;
  const name =
    spec.kind === "pooling" ? text.kinds.pooling.name : text.filterCount({ count: spec.filters });
  const fits = (7 * name.length + 14) * textScale.value <= width + 12;
  return (
    <Menu
      button={fits ? name : <Icon path={ICONS[spec.kind]} />}
      label={text.layerMenu({ name, layer: layer + 1 })}
      class="activation stack-menu"
    >
      {(close) => (
        <>
          <Settings layer={layer} close={close} />
          <MenuItem
            name={
              <>
                <Icon name="bin" />
                {networkText.value.removeLayer}
              </>
            }
            onClick={() => {
              close();
              send({ removeLayer: layer });
            }}
          />
        </>
      )}
    </Menu>
  );
}

function Offers({ close }: { close(): void }) {
  const offered = useView("offeredLayers", []).value;
  const at = pictureLayers.value.length;
  return (
    <>
      {(["convolution", "pooling"] as const).map((kind) => {
        const text = filtersText.value;
        const layer = offered?.find((layer) => "kind" in layer && layer.kind === kind);
        return (
          <MenuItem
            key={kind}
            name={
              <>
                <Icon path={ICONS[kind]} />
                {text.kinds[kind].name}
              </>
            }
            hint={offered && !layer ? text.noRoom : text.kinds[kind].hint}
            disabled={!layer}
            onClick={() => layer && send({ insertLayer: { at, layer } }).then(close)}
          />
        );
      })}
    </>
  );
}

/** Adds a layer after the last one that reads pictures. */
export function AddMenu() {
  const button = (
    <>
      <Icon name="plus" />
      <Icon path={ICONS.convolution} />
    </>
  );
  return (
    <Menu button={button} label={filtersText.value.add} class="add-filters">
      {(close) => <Offers close={close} />}
    </Menu>
  );
}
