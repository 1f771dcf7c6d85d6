import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { ControlId } from "../../pkg/ardoise.js";
import { newGesture } from "../state/engine";
import { dragging } from "../state/frame";
import { Glossed } from "./Glossed";
import { IconButton } from "./Icon";

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  /** The text of each option. */
  options: Partial<Record<T, string>>;
  control?: ControlId;
  disabled?: boolean;
  onChange(value: T): void;
}

const entries = <T extends string>(options: Partial<Record<T, string>>) =>
  Object.entries(options) as [T, string][];

export function Select<T extends string>({
  label,
  value,
  options,
  control,
  disabled,
  onChange,
}: ChoiceProps<T>) {
  return (
    <select
      data-control={control}
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={({ currentTarget }) => {
        const wanted = currentTarget.value as T;
        // The engine may refuse, so the choice shows only once it comes back.
        currentTarget.value = value;
        onChange(wanted);
      }}
    >
      {entries(options).map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A row of buttons of which one is pressed. */
export function Segmented<T extends string>({
  label,
  value,
  options,
  control,
  optionControls,
  disabled,
  onChange,
}: ChoiceProps<T> & { optionControls?: Partial<Record<T, ControlId>> }) {
  return (
    <fieldset class="segmented" data-control={control} aria-label={label} disabled={disabled}>
      {entries(options).map(([option, text]) => (
        <button
          key={option}
          type="button"
          data-control={optionControls?.[option]}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface StepperProps {
  value: number;
  /** The names of the minus and plus buttons. */
  labels: [string, string];
  min: number;
  max?: number;
  control?: ControlId;
  onChange(value: number): void;
  /** Shown between the buttons, in place of the bare value. */
  children?: ComponentChildren;
}

export const Stepper = ({ value, labels, min, max, control, onChange, children }: StepperProps) => (
  <div class="stepper" data-control={control}>
    <IconButton
      icon="minus"
      label={labels[0]}
      disabled={value <= min}
      onClick={() => onChange(value - 1)}
    />
    {children ?? <b>{value}</b>}
    <IconButton
      icon="plus"
      label={labels[1]}
      disabled={value === max}
      onClick={() => onChange(value + 1)}
    />
  </div>
);

interface SwitchProps {
  label: string;
  on: boolean;
  control?: ControlId;
  disabled?: boolean;
  onChange(on: boolean): void;
}

export const Switch = ({ label, on, control, disabled, onChange }: SwitchProps) => (
  <button
    type="button"
    class="switch"
    data-control={control}
    role="switch"
    aria-label={label}
    aria-checked={on}
    disabled={disabled}
    onClick={() => onChange(!on)}
  />
);

interface SliderProps {
  label: string;
  value: number;
  /** The value in words, for screen readers. */
  text?: string;
  min: number;
  max: number;
  step?: number;
  disabled?: boolean;
  onChange(value: number, gesture: number): void;
}

export function Slider({ label, text, value, onChange, ...range }: SliderProps) {
  const gesture = useRef<number>(undefined);
  const release = () => {
    gesture.current = undefined;
    dragging.value = false;
  };
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={text}
      {...range}
      // While held, the thumb belongs to the pointer: an answer from the engine would pull it back.
      value={gesture.current === undefined ? value : undefined}
      onPointerDown={() => {
        gesture.current = newGesture();
        dragging.value = true;
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onBlur={release}
      onInput={(event) =>
        onChange(event.currentTarget.valueAsNumber, gesture.current ?? newGesture())
      }
    />
  );
}

/** A setting's name, and its one-line explanation. */
export type Explained = { name: string; hint?: string };

export function Setting({ text, children }: { text: Explained; children: ComponentChildren }) {
  return (
    <div class="setting">
      <span>
        <Glossed text={text.name} isLabel />
        <small>{text.hint}</small>
      </span>
      {children}
    </div>
  );
}
