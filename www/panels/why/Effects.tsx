// What each input does to an answer: a bar for each column, or a sign on each square of a picture.
import type { FieldValue, Reasons } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { amount, percent, significant } from "../../i18n/numbers";
import { whyText } from "../../i18n/texts";
import { exampleShape, summary } from "../../state/frame";
import { Thumbnail } from "../../ui/Thumbnail";
import { valueText } from "./Unlike";

/** Up to this many columns keep their order. More are ranked. */
const MOST_UNRANKED = 8;
const MOST_BARS = 60;

const isValues = () => summary.value.task === "values";
const sides = () => whyText.value.sides[isValues() ? "values" : "classes"];
const sideOf = (effect: number) => (effect < 0 ? "against" : "for");

/** The effect that gets the largest mark. A confidence that hardly moves gets small ones. */
const fullEffect = (effects: number[], least: number) =>
  Math.max(isValues() ? Number.MIN_VALUE : least, ...effects.map(Math.abs));

function signed(effect: number) {
  const size = Math.abs(effect);
  if (size === 0 || (!isValues() && size < 0.005)) return "0";
  const rounded = isValues() && size < 1000 ? significant(size) : amount(size);
  return (effect < 0 ? "−" : "+") + (isValues() ? rounded : percent(size));
}

export function EffectBars({ fields, effects }: { fields: FieldValue[] } & Reasons) {
  const bars = fields.map((field, at) => ({
    name: nameOf(field.name),
    value: valueText(field),
    effect: effects[at],
  }));
  if (bars.length > MOST_UNRANKED) bars.sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  if (bars.length > MOST_BARS) {
    const rest = bars.splice(MOST_BARS - 1);
    const effect = rest.reduce((sum, bar) => sum + bar.effect, 0);
    bars.push({ name: whyText.value.others({ count: rest.length }), value: "", effect });
  }
  const full = fullEffect(
    bars.map((bar) => bar.effect),
    0.2,
  );
  return (
    <>
      <p class="why-sides" aria-hidden="true">
        <span class="against">← {sides().against}</span>
        <span class="for">{sides().for} →</span>
      </p>
      <ul class="why-bars">
        {bars.map(({ name, value, effect }, at) => (
          <li key={at} class={sideOf(effect)} style={{ "--share": Math.abs(effect) / full }}>
            <span>
              {name} <b>{value}</b>
            </span>{" "}
            <span class="why-effect">{signed(effect)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Smaller effects, as a share of the largest, are mostly the estimate's noise. */
const LEAST_MARKED = 0.1;

export function EffectPicture(props: { pixels: number[]; side: number } & Reasons) {
  const { pixels, side, effects } = props;
  const [height, width] = exampleShape.value;
  const across = Math.ceil(width / side);
  const full = fullEffect(effects, 0.005);
  const strongest = effects.indexOf(Math.max(...effects));
  const label = whyText.value.picture({
    row: Math.floor(strongest / across) + 1,
    column: (strongest % across) + 1,
  });
  return (
    <>
      <div class="why-picture" style={{ aspectRatio: `${width} / ${height}` }}>
        <Thumbnail values={pixels} />
        <svg viewBox={`0 0 ${width / side} ${height / side}`} role="img" aria-label={label}>
          {effects.map((effect, at) => {
            const share = Math.abs(effect) / full;
            const place = `translate(${(at % across) + 0.5} ${Math.floor(at / across) + 0.5})`;
            return (
              share >= LEAST_MARKED && (
                <g
                  key={at}
                  class={sideOf(effect)}
                  transform={`${place} scale(${0.3 + 0.7 * share ** 0.5})`}
                >
                  <title>{signed(effect)}</title>
                  <rect
                    x={-0.42}
                    y={-0.42}
                    width={0.84}
                    height={0.84}
                    rx={effect < 0 ? 0.08 : 0.42}
                  />
                  <path d={effect < 0 ? "M-.25 0h.5" : "M-.25 0h.5M0-.25v.5"} />
                </g>
              )
            );
          })}
        </svg>
      </div>
      <p class="why-sides">
        <span class="against">− {sides().against}</span>
        <span class="for">+ {sides().for}</span>
      </p>
    </>
  );
}
