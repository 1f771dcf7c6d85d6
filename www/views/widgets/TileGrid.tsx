import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useSize } from "./canvas";
import "./tileGrid.css";

/** Rows drawn beyond each edge, so that the Tab key and a quick scroll find them ready. */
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

/** A scrolling grid that draws only the tiles in view. */
export function TileGrid({ count, width, height, mostColumns, onRange, first, children }: Props) {
  const rows = useRowsInView(height);
  const columns = Math.min(Math.max(Math.floor(rows.width / width), 1), mostColumns ?? 99);
  useLayoutEffect(
    () => onRange([rows.first * columns, rows.count * columns]),
    [rows.first, rows.count, columns],
  );
  const style = {
    height: `${Math.ceil(count / columns) * rows.rowHeight}px`,
    paddingTop: `${Math.floor(Math.min(first, count) / columns) * rows.rowHeight}px`,
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    gridAutoRows: `${rows.rowHeight}px`,
  };
  return (
    <div class="tile-grid" {...rows.scroller}>
      <div style={style}>{children}</div>
    </div>
  );
}
