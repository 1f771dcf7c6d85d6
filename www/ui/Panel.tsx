import type { ComponentChildren } from "preact";
import type { Area } from "../state/preferences";
import { Enlarge } from "./Enlarge";

interface Props {
  title: string;
  area: Area;
  class?: string;
  /** Shown beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export const Panel = ({ title, area, class: className, tools, children }: Props) => (
  <section class={`panel area-${area} ${className ?? ""}`} aria-label={title}>
    <Enlarge area={area} title={title} />
    <div class="panel-head">
      <h2>{title}</h2>
      {tools}
    </div>
    {children}
  </section>
);

/** Says what is missing or wrong, and offers the next move. */
export const Advice = ({ children }: { children: ComponentChildren }) => (
  <div class="advice" role="status">
    {children}
  </div>
);
