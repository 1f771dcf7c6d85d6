import type { ComponentChildren } from "preact";
import type { LessonStep, StepOutlook, StepWords } from "../../../../pkg/ardoise.js";

const LONGEST = { line: 200, text: 4000 };

export interface StepFields {
  step: LessonStep;
  words: StepWords;
  /** What can be asked on the step's start. */
  outlook: StepOutlook | undefined;
  change(step: Partial<LessonStep>, words?: Partial<StepWords>): void;
}

interface TextProps {
  label: string;
  value: string;
  hint?: string;
  /** Without them, it is one line. */
  rows?: number;
  onChange(value: string): void;
}

export function TextField({ label, value, hint = label, rows, onChange }: TextProps) {
  const shared = {
    "aria-label": label,
    placeholder: hint,
    value,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return rows ? (
    <textarea rows={rows} maxLength={LONGEST.text} {...shared} />
  ) : (
    <input maxLength={LONGEST.line} {...shared} />
  );
}

export const Group = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <div class="editor-group">
    <h3>{title}</h3>
    {children}
  </div>
);

/** A field with its name beside it. The field carries that name for screen readers. */
export const Line = ({ name, children }: { name: string; children: ComponentChildren }) => (
  <div class="editor-line">
    <span>{name}</span>
    {children}
  </div>
);

/** The options of a `Select` among the items of a list. */
export const byRank = (names: string[]): Record<string, string> =>
  Object.fromEntries(names.entries());
