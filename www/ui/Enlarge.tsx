import { useLayoutEffect } from "preact/hooks";
import { settingsText, shellText } from "../i18n/texts";
import { type Area, enlarged, projector } from "../state/preferences";
import { Icon } from "./Icon";
import "./enlarge.css";
import "./enlarged-panels.css";

/** How far the page was scrolled when a panel took its place. */
let scrolled = 0;

export function showAllPanels() {
  enlarged.value = undefined;
  requestAnimationFrame(() => scrollTo(0, scrolled));
}

function enlarge(area: Area) {
  scrolled = scrollY;
  enlarged.value = area;
}

/** A panel that takes the place of an enlarged one stays large. With none, all the others come back. */
function leaveIfEmpty() {
  if (enlarged.value && !document.querySelector(`.area-${enlarged.value}`)) showAllPanels();
}

/** The first child of a panel: the button in its corner that makes it fill the window. */
export function Enlarge({ area, title }: { area: Area; title: string }) {
  const text = shellText.value;
  const isLarge = enlarged.value === area;
  useLayoutEffect(() => () => queueMicrotask(leaveIfEmpty), []);
  return (
    <div class="panel-corner">
      {isLarge && (
        <button
          type="button"
          class="projector-button"
          aria-label={settingsText.value.projector.name}
          title={settingsText.value.projector.hint}
          aria-pressed={projector.value}
          onClick={() => {
            projector.value = !projector.value;
          }}
        >
          <Icon name="projector" />
          <span>{settingsText.value.projector.name}</span>
        </button>
      )}
      <button
        type="button"
        class={isLarge ? "icon-button" : "icon-button quiet"}
        aria-label={text.enlarge({ panel: title })}
        title={isLarge ? text.allPanels : text.enlarge({ panel: title })}
        aria-pressed={isLarge}
        onClick={() => (isLarge ? showAllPanels() : enlarge(area))}
      >
        <Icon name={isLarge ? "shrink" : "enlarge"} />
      </button>
    </div>
  );
}
