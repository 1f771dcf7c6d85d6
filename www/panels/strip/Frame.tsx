// The strip under the panels, and the cards that go in it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stripText } from "../../i18n/texts";
import { calculationIsFolded } from "../../state/calculation";
import { Enlarge } from "../../ui/Enlarge";
import { Guard } from "../../ui/Guard";
import "./frame.css";

interface FrameProps {
  class?: string;
  /** One sentence: what is being worked out, and for which example. */
  caption: ComponentChildren;
  /** Small controls, at the end of the title's line. */
  tools?: ComponentChildren;
  /** A picture that stays in view when the cards scroll. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** Whether the cards overflow their row, and whether some are still to come on the right. */
function useOverflow() {
  const row = useRef<HTMLOListElement>(null);
  const [overflows, setOverflows] = useState(false);
  const [later, setLater] = useState(false);
  useLayoutEffect(() => {
    const list = row.current as HTMLOListElement;
    const measure = () => {
      setOverflows(list.scrollWidth > list.clientWidth + 4);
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
  return { row, overflows, later };
}

function Strip({ class: className = "", caption, tools, aside, children }: FrameProps) {
  const text = stripText.value;
  const { row, overflows, later } = useOverflow();
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <section
      class={`panel area-strip strip ${className} ${isUnfolded ? "all-cards" : ""}`}
      aria-label={text.calculation}
    >
      <Enlarge area="strip" title={text.calculation} />
      <div class="strip-head">
        <h2>{text.calculation}</h2>
        <p class="strip-caption">{caption}</p>
        {(overflows || isUnfolded) && (
          <button type="button" class="unfold-cards" onClick={() => setUnfolded(!isUnfolded)}>
            {isUnfolded ? text.fold : text.unfold}
          </button>
        )}
        {tools}
      </div>
      <div class={later ? "cards continued" : "cards"}>
        <ol ref={row} tabIndex={overflows ? 0 : undefined}>
          {children}
        </ol>
      </div>
      {aside && <div class="strip-aside">{aside}</div>}
    </section>
  );
}

export const StripFrame = (props: FrameProps) => (
  <Guard control="calculation">{!calculationIsFolded.value && <Strip {...props} />}</Guard>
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
