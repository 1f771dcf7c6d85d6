// What all models' worksheets share.
import type { ComponentChildren, ComponentType } from "preact";
import { significant } from "../../i18n/numbers";
import { worksheetText } from "../../i18n/texts";
import type { Attempt } from "../../state/engine";

export interface Edition {
  variant: number;
  seed: number;
  isKey: boolean;
}

/** A way to draw each sheet that the engine made, or why it made none. */
export function sheetVariants<S>(made: Attempt<S[]>, View: ComponentType<{ sheet: S } & Edition>) {
  if (!made || "refusal" in made) return made?.refusal ?? [];
  return made.value.map((sheet) => (edition: Edition) => <View sheet={sheet} {...edition} />);
}

/** A given number, with all of its few digits. */
export const given = (value: number) => significant(value, value === Math.fround(value) ? 7 : 12);

interface Props extends Edition {
  title: string;
  digits: number;
  /** The height of a table's rows, in millimetres. */
  row: number;
  children: ComponentChildren;
}

export function Sheet({ title, digits, row, variant, seed, isKey, children }: Props) {
  const text = worksheetText.value;
  return (
    <article class={isKey ? "worksheet key" : "worksheet"} style={{ "--row": `${row}mm` }}>
      <div class="sheet-head">
        <h2>{title}</h2>
        <span class={isKey ? "stamp" : "name-line"}>{isKey ? text.key : text.name}</span>
        <b>{text.variant({ number: variant })}</b>
      </div>
      {children}
      <div class="sheet-foot">
        <span>{text.rounding({ digits })}</span>
        <span>Ardoise · {text.series({ seed })}</span>
      </div>
    </article>
  );
}

export const Fact = ({ name, children }: { name: string; children: ComponentChildren }) => (
  <p class="fact">
    <b>{name}</b>
    <span>{children}</span>
  </p>
);
