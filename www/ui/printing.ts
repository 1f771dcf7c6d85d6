import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import "./printing.css";

/** While its dialog is open, printing by any means prints `pages` in place of the playground. */
export function usePrinted(pages: VNode[]) {
  useLayoutEffect(() => {
    if (pages.length === 0) return;
    const holder = Object.assign(document.createElement("div"), { className: "printed" });
    const draw = () => render(pages, holder);
    document.body.append(holder);
    document.documentElement.classList.add("printing");
    addEventListener("beforeprint", draw);
    return () => {
      removeEventListener("beforeprint", draw);
      render(null, holder);
      holder.remove();
      document.documentElement.classList.remove("printing");
    };
  });
}
