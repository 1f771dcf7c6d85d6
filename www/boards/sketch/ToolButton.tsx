import type { ControlId } from "../../../pkg/ardoise.js";
import { Icon } from "../../ui/Icon";

export const ICONS = {
  draw: "M3 13l.7-3L11 2.7 13.3 5 6 12.3zM9.5 4.2l2.3 2.3",
  write: "M1.5 11c2-1 5-8 3-8s-1 10 1 10 2-5 3.5-5 0 4.5 2 4.5c1 0 2.5-1.5 3.5-2.5",
  select: "M3.5 2.5l9.5 5-4 1.5-1.7 4.2z",
  erase: "M6 13L2.5 9.5l7-7L14 7l-6 6zM5.5 6.5L10 11M6 13h8",
  pan: "M8 2v12M2 8h12M6.3 3.5L8 1.8l1.7 1.7M6.3 12.5L8 14.2l1.7-1.7M3.5 6.3L1.8 8l1.7 1.7M12.5 6.3L14.2 8l-1.7 1.7",
  sigmoid: "M1.5 8a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M4.5 10c4.5 0 2.5-4 7-4",
  step: "M2 2h12v12H2zM4.5 10.5H8v-5h3.5",
  graph: "M2 2v12h12M4.5 11c5.5 0 3-6.5 9-6.5",
  weights:
    "M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8zM6.3 8a1.7 1.7 0 103.4 0 1.7 1.7 0 10-3.4 0",
  link: "M1.5 8a2 2 0 104 0 2 2 0 10-4 0M5.5 8H14M11 5l3 3-3 3",
  points:
    "M2 11.5a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0M6 4.5a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0M11 9.5a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0",
  duplicate: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  help: "M5.5 5.8C5.5 2.3 10.7 2.3 10.7 5.6 10.7 7.8 8 7.6 8 10M8 12.8v.1",
};

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  /** Shown beside the icon where there is room. */
  caption?: string;
  shortcut?: string;
  /** The control that it brings into view. */
  opens?: ControlId;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

export const ToolButton = ({
  icon,
  label,
  caption,
  shortcut,
  opens,
  pressed,
  disabled,
  onClick,
}: Props) => (
  <button
    type="button"
    class="sketch-button"
    data-opens={opens}
    aria-label={label}
    aria-pressed={pressed}
    disabled={disabled}
    title={shortcut ? `${label} (${shortcut})` : label}
    onClick={onClick}
  >
    <Icon path={ICONS[icon]} />
    {caption && <span>{caption}</span>}
  </button>
);
