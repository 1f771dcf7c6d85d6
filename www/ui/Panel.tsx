import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** Where the panel goes. The stage takes the place of both data and model. */
  area: "data" | "model" | "results" | "stage";
  class?: string;
  /** Shown beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export const Panel = ({ title, area, class: className, tools, children }: Props) => (
  <section class={`panel area-${area} ${className ?? ""}`} aria-label={title}>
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
