import { useEffect, useRef } from "preact/hooks";
import { classText } from "../../i18n/texts";
import { openWindow, show } from "../../state/windows";
import { Icon } from "../../ui/Icon";
import { Changes, Mark } from "./ClassTable";
import { markingOf, nameOf, sorted } from "./columns";
import { backToOwnWork, openPupil, reviewedAt } from "./reviewing";

/** Says whose work is on screen, and leads to the others'. */
export function ReviewBar() {
  const text = classText.value;
  const [all, at] = [sorted.value, reviewedAt.value];
  const next = useRef<HTMLButtonElement>(null);
  // The table is still open when the bar comes, and takes the focus away as it closes.
  const isUnderTable = openWindow.value === "class";
  useEffect(() => next.current?.focus(), [isUnderTable]);
  const pupil = all[at];
  if (!pupil) return null;
  const go = (by: number) => () => openPupil(all[(at + by + all.length) % all.length]);
  return (
    <section class="review-bar" aria-label={text.pupilsWork}>
      <button type="button" onClick={() => backToOwnWork().then(show("class"))}>
        {text.results}
      </button>
      <p aria-live="polite">
        <b>
          <bdi>{nameOf(pupil)}</bdi>
        </b>
        <span>{text.placeOf({ number: at + 1, all: all.length })}</span>
        {!!markingOf(pupil)?.possible && (
          <span>
            {text.markIs} <Mark pupil={pupil} />
          </span>
        )}
        <Changes pupil={pupil} />
      </p>
      <div class="row">
        <button type="button" onClick={go(-1)}>
          <Icon name="left" />
          {text.previous}
        </button>
        <button ref={next} type="button" onClick={go(1)}>
          {text.next}
          <Icon name="right" />
        </button>
        <button type="button" class="quiet" title={text.notKept} onClick={backToOwnWork}>
          {text.backToOwn}
        </button>
      </div>
    </section>
  );
}
