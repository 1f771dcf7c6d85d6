import { Fragment } from "preact";
import type { Ready, Sampling } from "../../../pkg/ardoise.js";
import { planeText } from "../../i18n/texts";
import { sendLatest, useView } from "../../state/engine";
import { classColour } from "../../state/frame";
import { Setting, Switch } from "../../ui/inputs";
import { Menu } from "../../ui/Menu";
import { NumberField } from "../../ui/NumberField";
import { ShareSettings } from "../ShareSettings";
import { editPlane, type Outline } from "./tools";

const GROUPS: Record<"classes" | "tables" | "values", Ready[]> = {
  classes: ["blobs", "quadrants", "circle", "rings", "moons", "spirals", "iris", "line", "blank"],
  tables: ["and", "or", "xor"],
  values: ["wave", "hills"],
};

function Thumbnail({ ready }: { ready: Ready }) {
  const dots = useView("planeThumbnail", [ready], "data").value ?? new Float32Array();
  const count = dots.length / 3;
  return (
    <svg viewBox="0 0 1 1" aria-hidden="true">
      {Array.from({ length: count }, (_, dot) => (
        <circle
          key={dot}
          cx={dots[3 * dot]}
          cy={1 - dots[3 * dot + 1]}
          r={count < 20 ? 0.07 : 0.028}
          fill={classColour(dots[3 * dot + 2])}
        />
      ))}
    </svg>
  );
}

export function ReadyMenu({ scene }: { scene: Outline }) {
  const text = planeText.value;
  return (
    <Menu
      button={text.ready[scene.ready]}
      dropdown
      label={`${text.ready[scene.ready]}, ${text.readyData}`}
      class="push ready-menu"
      control="ready-data"
    >
      {(close) => (
        <div class="ready-data">
          {(["classes", "tables", "values"] as const).map((group) => (
            <Fragment key={group}>
              <h3 class={`ready-${group}`}>{text.groups[group]}</h3>
              {GROUPS[group].map((ready) => (
                <button
                  key={ready}
                  type="button"
                  aria-pressed={ready === scene.ready}
                  onClick={() => editPlane({ ready }).then(close)}
                >
                  <Thumbnail ready={ready} />
                  {text.ready[ready]}
                </button>
              ))}
            </Fragment>
          ))}
          <small>{text.irisCredit}</small>
        </div>
      )}
    </Menu>
  );
}

function Options({ scene: { sampling, sampled, takesNoise, extras } }: { scene: Outline }) {
  const text = planeText.value;
  const resample = (change: Partial<Sampling>) => ({ sampling: { ...sampling, ...change } });
  const drag = (change: Partial<Sampling>, gesture: number) =>
    sendLatest({ board: { plane: resample(change) } }, gesture);
  return (
    <>
      <Setting text={text.count}>
        <NumberField
          label={text.count.name}
          control="size"
          value={sampling.count}
          step={10}
          min={2}
          max={5000}
          disabled={!sampled}
          onChange={(count, gesture) => drag({ count }, gesture)}
        />
      </Setting>
      <Setting text={text.noise}>
        <NumberField
          label={text.noise.name}
          value={sampling.noise}
          step={0.05}
          min={0}
          max={1}
          disabled={!takesNoise}
          onChange={(noise, gesture) => drag({ noise }, gesture)}
        />
      </Setting>
      <ShareSettings shares={sampling.shares} onChange={(shares, id) => drag({ shares }, id)} />
      <Setting text={text.fresh}>
        <Switch
          label={text.fresh.name}
          control="endless"
          on={sampling.fresh}
          disabled={!sampled}
          onChange={(fresh) => editPlane(resample({ fresh }))}
        />
      </Setting>
      <button
        type="button"
        disabled={!sampled}
        onClick={() => editPlane(resample({ seed: (sampling.seed + 1) >>> 0 }))}
      >
        {text.redraw}
      </button>
      <h3>{text.extras}</h3>
      <div class="row wrap">
        {extras.map(({ extra, symbol, on }) => (
          <button
            key={extra}
            type="button"
            aria-pressed={on}
            onClick={() => editPlane({ extra: { extra, on: !on } })}
          >
            {symbol}
          </button>
        ))}
      </div>
    </>
  );
}

export const OptionsMenu = ({ scene }: { scene: Outline }) => (
  <Menu button={planeText.value.options} opens={["size", "endless"]}>
    {() => <Options scene={scene} />}
  </Menu>
);
