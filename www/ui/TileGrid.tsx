import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "./canvas";
import { ARROWS } from "./drag";
import "./tileGrid.css";

/** Rows drawn beyond each edge, so that the keyboard and a quick scroll find them ready. */
const SPARE_ROWS = 2;

/** Which rows of a long list are in view. `height` is that of one row, in rem. */
export function useRowsInView(height: number) {
  const [ref, size] = useSize();
  const [scrolled, setScrolled] = useState(0);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const rowHeight = Math.round(height * rem);
  const onScroll = ({ currentTarget }: Event) =>
    setScrolled(Math.floor((currentTarget as Element).scrollTop / rowHeight));
  return {
    scroller: { ref, onScroll },
    width: size.width / rem,
    rowHeight,
    first: Math.max(scrolled - SPARE_ROWS, 0),
    count: Math.ceil(size.height / rowHeight) + 2 * SPARE_ROWS + 1,
  };
}

interface Props {
  count: number;
  /** The least width of a tile, and its height, in rem. */
  width: number;
  height: number;
  mostColumns?: number;
  /** Asks for the tiles in view: the first, and how many at most. */
  onRange(range: [number, number]): void;
  /** The place in the list of the first child. */
  first: number;
  children: ComponentChildren;
}

/** A scrolling grid that draws only the tiles in view. It is one stop for Tab, and arrows move in it. */
export function TileGrid({ count, width, height, mostColumns, onRange, first, children }: Props) {
  const rows = useRowsInView(height);
  const columns = Math.min(Math.max(Math.floor(rows.width / width), 1), mostColumns ?? 99);
  useLayoutEffect(
    () => onRange([rows.first * columns, rows.count * columns]),
    [rows.first, rows.count, columns],
  );
  const grid = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<HTMLElement>(undefined);
  const tiles = () => [...(grid.current?.children ?? [])] as HTMLElement[];
  const keepOneStop = () => {
    const stop = lastFocused.current?.isConnected ? lastFocused.current : tiles()[0];
    for (const tile of tiles()) tile.tabIndex = tile === stop ? 0 : -1;
  };
  useLayoutEffect(keepOneStop);
  function onKeyDown(event: KeyboardEvent) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    tiles()[tiles().indexOf(event.target as HTMLElement) + across + down * columns]?.focus();
  }
  const style = {
    height: `${Math.ceil(count / columns) * rows.rowHeight}px`,
    paddingTop: `${Math.floor(Math.min(first, count) / columns) * rows.rowHeight}px`,
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    gridAutoRows: `${rows.rowHeight}px`,
  };
  return (
    <div class={count > 0 ? "tile-grid" : "tile-grid empty"} {...rows.scroller}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from its buttons */}
      <div
        ref={grid}
        style={style}
        onKeyDown={onKeyDown}
        onFocusIn={({ target }) => {
          lastFocused.current = target as HTMLElement;
          keepOneStop();
        }}
      >
        {children}
      </div>
    </div>
  );
}
