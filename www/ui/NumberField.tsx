import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ControlId } from "../../pkg/ardoise.js";
import { fixed, parseNumber, significant } from "../i18n/numbers";
import { newGesture } from "../state/engine";
import { playing } from "../state/frame";
import { type Drag, followDrag } from "./drag";
import { undoKey } from "./textFields";
import { typedNumber } from "./typedNumber";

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
  control?: ControlId;
  disabled?: boolean;
  onGrab?(): void;
}

const PIXELS_PER_STEP = 10;
const STEPS_PER_DECADE = 5;
const CARET_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];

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
  const [hasFocus, setFocus] = useState(false);
  /** The text stops following the value once the user types, or puts the caret in it. */
  const [draft, setDraft] = useState<{ text: string; isTyped: boolean }>();

  const inFull = () => (isWhole ? String(value) : significant(value, 7));
  const atRest = digits === undefined ? inFull() : fixed(value, digits);
  const text = draft?.text ?? (hasFocus ? inFull() : atRest);

  const change = (wanted: number, gesture: number) =>
    onChange(Math.min(Math.max(isWhole ? Math.round(wanted) : wanted, min), max), gesture);

  const scaled = (steps: number, from = value) => {
    const size = (from || step / 10 ** (1 / STEPS_PER_DECADE)) * 10 ** (steps / STEPS_PER_DECADE);
    return steps < 0 && size < step ? min : Number(size.toPrecision(2));
  };

  // Whatever the value does meanwhile, the first key typed replaces all of it.
  useLayoutEffect(() => {
    const isFollowing = hasFocus && !draft && input.current === document.activeElement;
    if (isFollowing) input.current?.setSelectionRange(0, text.length);
  }, [hasFocus, draft, text]);

  const hold = () => setDraft(draft ?? { text: input.current?.value ?? text, isTyped: false });

  function commit() {
    if (!draft?.isTyped) return;
    const number = typedNumber(draft.text, { min: props.min, max: props.max, isWhole });
    if (number !== undefined) onChange(number, newGesture());
  }

  function nudge(direction: number, isLarge: boolean) {
    const typed = draft?.isTyped ? parseNumber(draft.text) : undefined;
    const from = typed ?? Number(value.toPrecision(isWhole ? 15 : 7));
    const added = Number((from + direction * (isLarge ? 10 : 1) * step).toFixed(9));
    change(logarithmic ? scaled(direction, from) : added, nudging.current);
  }

  function onKeyDown(event: KeyboardEvent) {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (direction) nudge(direction, event.shiftKey);
    else if (event.key === "Enter") commit();
    else if (CARET_KEYS.includes(event.key)) return hold();
    else if (event.key !== "Escape" && !undoKey(event)) return;
    // With nothing typed to give up, these two keys are the page's.
    else if (!draft?.isTyped) return setDraft(undefined);
    event.preventDefault();
    setDraft(undefined);
  }

  function onPointerDown(event: PointerEvent) {
    props.onGrab?.();
    if (hasFocus) return hold();
    if (disabled || event.button !== 0) return;
    event.preventDefault();
    followDrag(event, {
      move(_, drag) {
        const steps = (drag.dx - drag.dy) / (2 * PIXELS_PER_STEP);
        change(logarithmic ? scaled(steps) : dragged(value, drag, step), drag.gesture);
      },
      tap({ pointerType }) {
        input.current?.focus();
        // A keyboard on the screen starts over each time that the text changes under it.
        if (pointerType !== "mouse" && playing.peek()) hold();
      },
    });
  }

  return (
    <input
      ref={input}
      class={`number ${props.class ?? ""}`}
      style={{ "--characters": text.length }}
      data-control={props.control}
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
      onInput={(event) => setDraft({ text: event.currentTarget.value, isTyped: true })}
      onFocus={({ currentTarget }) => {
        props.onGrab?.();
        nudging.current = newGesture();
        currentTarget.value = inFull();
        currentTarget.select();
        setFocus(true);
      }}
      onBlur={() => {
        commit();
        setDraft(undefined);
        setFocus(false);
      }}
    />
  );
}
