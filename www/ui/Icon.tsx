import type { ControlId } from "../../pkg/ardoise.js";

/** Strokes on a 16 x 16 grid. */
const PATHS = {
  right: "M2.5 8h11M9.5 4l4 4-4 4",
  left: "M13.5 8h-11M6.5 4l-4 4 4 4",
  play: "M4.5 2.8v10.4L13 8z",
  pause: "M4 3h2v10H4zM10 3h2v10h-2z",
  back: "M4 3.5v9M12.5 3.5v9L6.5 8z",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9",
  restart: "M2.8 8a5.2 5.2 0 101.7-3.8L2.8 5.8M2.8 2.6v3.2H6",
  settings: "M2 4.5h7M12 4.5h2M2 11.5h2M7 11.5h7M10.5 2.5v4M5.5 9.5v4",
  down: "M4.5 6.5L8 10l3.5-3.5",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  close: "M4 4l8 8M12 4l-8 8",
  check: "M3 8.5l3.2 3.2L13 4.5",
  pencil: "M3 13l.7-3L11 2.7 13.3 5 6 12.3zM9.5 4.2l2.3 2.3",
  bin: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9",
  copy: "M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1",
  download: "M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",
  folder: "M2 3.5h4.5L8 5.5h6v7H2z",
  enlarge: "M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",
  shrink: "M13.5 6.5h-4v-4M13.5 2.5l-4 4M2.5 9.5h4v4M2.5 13.5l4-4",
  projector: "M1.5 2.5h13M2.5 2.5v8h11v-8M8 10.5V12l-3 2.5M8 12l3 2.5",
  pin: "M6 2.5h4M6.5 2.5v4L4 9.5h8L9.5 6.5v-4M8 9.5V14",
};

export type IconName = keyof typeof PATHS;

/** Decoration: the button around it carries the name. `path` draws an icon that is not listed. */
export const Icon = (props: { name: IconName } | { path: string }) => (
  <svg
    class={`icon ${"name" in props ? `icon-${props.name}` : ""}`}
    viewBox="0 0 16 16"
    aria-hidden="true"
  >
    <path d={"name" in props ? PATHS[props.name] : props.path} />
  </svg>
);

interface ButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  pressed?: boolean;
  class?: string;
  control?: ControlId;
  onClick(): void;
}

export const IconButton = ({
  icon,
  label,
  pressed,
  control,
  class: className,
  ...rest
}: ButtonProps) => (
  <button
    type="button"
    class={`icon-button ${className ?? ""}`}
    data-control={control}
    aria-label={label}
    title={label}
    aria-pressed={pressed}
    {...rest}
  >
    <Icon name={icon} />
  </button>
);
