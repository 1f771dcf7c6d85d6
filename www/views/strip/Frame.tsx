// The strip under the panels, and the cards that go in it.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stripText } from "../../i18n/strip";
import { Guard } from "../widgets/Guard";
import { IconButton } from "../widgets/Icon";
import "./frame.css";

interface FrameProps {
  /** One sentence: what is being worked out, and for which example. */
  caption: ComponentChildren;
  /** Small controls, at the end of the title's line. */
  tools?: ComponentChildren;
  /** A picture that stays in view when the cards scroll. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** Cards side by side. An arrow shows on each side where some are out of view. */
function Cards({ children }: { children: ComponentChildren }) {
  const text = stripText.value;
  const row = useRef<HTMLOListElement>(null);
  const [earlier, setEarlier] = useState(false);
  const [later, setLater] = useState(false);
  const [pinned, setPinned] = useState(0);
  useLayoutEffect(() => {
    const list = row.current as HTMLOListElement;
    const measure = () => {
      setPinned(list.querySelector<HTMLElement>(".pinned")?.offsetWidth ?? 0);
      setEarlier(list.scrollLeft > 4);
      setLater(list.scrollLeft + list.clientWidth < list.scrollWidth - 4);
    };
    const sizes = new ResizeObserver(measure);
    const observe = () => {
      sizes.disconnect();
      for (const element of [list, ...list.children]) sizes.observe(element);
    };
    const cards = new MutationObserver(observe);
    cards.observe(list, { childList: true });
    list.onscroll = measure;
    observe();
    return () => {
      sizes.disconnect();
      cards.disconnect();
    };
  }, []);
  const turn = (pages: number) => () =>
    row.current?.scrollBy({ left: 0.7 * pages * (row.current.clientWidth - pinned) });
  return (
    <div class="cards" style={{ "--pinned": `${pinned}px` }}>
      <ol ref={row} tabIndex={earlier || later ? 0 : undefined}>
        {children}
      </ol>
      {earlier && (
        <IconButton icon="left" class="earlier" label={text.earlier} onClick={turn(-1)} />
      )}
      {later && <IconButton icon="right" class="later" label={text.later} onClick={turn(1)} />}
    </div>
  );
}

export const StripFrame = ({ caption, tools, aside, children }: FrameProps) => (
  <Guard control="calculation">
    <section class="panel area-strip strip" aria-label={stripText.value.calculation}>
      <div class="strip-head">
        <h2>{stripText.value.calculation}</h2>
        <p class="strip-caption">{caption}</p>
        {tools}
      </div>
      <Cards>{children}</Cards>
      {aside && <div class="strip-aside">{aside}</div>}
    </section>
  </Guard>
);

interface CardProps {
  /** In plain words. The cards are numbered in order. */
  title: ComponentChildren;
  formula?: ComponentChildren;
  /** A small picture beside the text. */
  figure?: ComponentChildren;
  /** With the class `pinned`, the last card stays in view while the others scroll. */
  class?: string;
  /** The formula in numbers, on two lines at most. `<b>` is a result, `<mark>` the last one. */
  children: ComponentChildren;
}

export const Card = ({ title, formula, figure, class: className, children }: CardProps) => (
  <li class={`card ${className ?? ""}`}>
    <div class="card-text">
      <h3>{title}</h3>
      {formula && <div class="card-formula">{formula}</div>}
      <div class="card-numbers">{children}</div>
    </div>
    {figure}
  </li>
);
