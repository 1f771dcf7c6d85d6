import { useRef, useState } from "preact/hooks";
import { fixed, parseNumber, significant } from "../../i18n/numbers";
import { shellText } from "../../i18n/shell";
import { newGesture } from "../../state/engine";
import { notify } from "../../state/notices";
import { type Drag, followDrag } from "./drag";

interface Props {
  label: string;
  value: number;
  onChange(value: number, gesture: number): void;
  /** Decimals shown at rest. Without it, only the digits needed. */
  digits?: number;
  /** What an arrow key adds. A step of 1 or more also means whole numbers only. */
  step?: number;
  /** Drags and arrows multiply instead of adding. Zero then leads to `step`. */
  logarithmic?: boolean;
  min?: number;
  max?: number;
  class?: string;
  disabled?: boolean;
  onGrab?(): void;
}

const PIXELS_PER_STEP = 10;
const STEPS_PER_DECADE = 5;

/** A value after a drag to the right or upwards, rounded to a tenth of a step. */
export function dragged(from: number, { dx, dy }: Drag, step = 0.1) {
  const tenths = Math.round((10 * from) / step + (10 * (dx - dy)) / PIXELS_PER_STEP);
  return Number(((tenths * step) / 10).toPrecision(12));
}

/** A number that can be dragged, typed or nudged with the arrows. */
export function NumberField(props: Props) {
  const { label, value, onChange, digits, step = 0.1, logarithmic, disabled } = props;
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = props;
  const isWhole = step >= 1;
  const input = useRef<HTMLInputElement>(null);
  const nudging = useRef(0);
  /** Set while the field has the focus; `typed` once the user has changed the text. */
  const [editing, setEditing] = useState<{ typed?: string }>();

  const inFull = () => (isWhole ? String(value) : significant(value, 7));
  const atRest = digits === undefined ? inFull() : fixed(value, digits);
  const text = editing ? (editing.typed ?? inFull()) : atRest;

  const change = (wanted: number, gesture: number) =>
    onChange(Math.min(Math.max(isWhole ? Math.round(wanted) : wanted, min), max), gesture);

  const scaled = (steps: number) => {
    const size = (value || step / 10 ** (1 / STEPS_PER_DECADE)) * 10 ** (steps / STEPS_PER_DECADE);
    return steps < 0 && size < step ? min : Number(size.toPrecision(2));
  };

  function commit(typed: string | undefined) {
    if (typed === undefined) return;
    const number = parseNumber(typed, isWhole);
    if (number === undefined) notify(() => shellText.value.notANumber(typed));
    else if (isWhole && !Number.isInteger(number)) notify(() => shellText.value.notWhole);
    else if (number < min || number > max) {
      notify(() => shellText.value.outOfRange(significant(min, 10), significant(max, 10)));
    } else onChange(number, newGesture());
  }

  function onKeyDown(event: KeyboardEvent) {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (direction) {
      const steps = direction * (event.shiftKey ? 10 : 1);
      const from =
        parseNumber(editing?.typed ?? "", isWhole) ?? Number(value.toPrecision(isWhole ? 15 : 7));
      change(
        logarithmic ? scaled(direction) : Number((from + steps * step).toFixed(9)),
        nudging.current,
      );
    } else if (event.key === "Enter") commit(editing?.typed);
    else if (event.key !== "Escape" || editing?.typed === undefined) return;
    event.preventDefault();
    setEditing({});
  }

  function onPointerDown(event: PointerEvent) {
    props.onGrab?.();
    if (editing || disabled || event.button !== 0) return;
    event.preventDefault();
    followDrag(event, {
      move(_, drag) {
        const steps = (drag.dx - drag.dy) / (2 * PIXELS_PER_STEP);
        change(logarithmic ? scaled(steps) : dragged(value, drag, step), drag.gesture);
      },
      tap: () => input.current?.focus(),
    });
  }

  return (
    <input
      ref={input}
      class={`number ${props.class ?? ""}`}
      style={{ "--characters": text.length }}
      type="text"
      role="spinbutton"
      // The decimal keypad of phones has no minus sign.
      inputMode={min >= 0 ? "decimal" : "text"}
      autoComplete="off"
      aria-label={label}
      aria-valuenow={value}
      aria-valuetext={atRest}
      disabled={disabled}
      value={text}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
      onInput={(event) => setEditing({ typed: event.currentTarget.value })}
      onFocus={({ currentTarget }) => {
        props.onGrab?.();
        nudging.current = newGesture();
        currentTarget.value = inFull();
        currentTarget.select();
        setEditing({});
      }}
      onBlur={() => {
        commit(editing?.typed);
        setEditing(undefined);
      }}
    />
  );
}
