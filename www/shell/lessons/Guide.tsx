// The text beside the playground: a step of a lesson, or a teacher's activity.
import type { Activity } from "../../../pkg/ardoise.js";
import { lessonsText } from "../../i18n/texts";
import { activity } from "../../state/frame";
import { goalIsMet } from "../../state/lesson";
import { Glossed } from "../../ui/Glossed";
import { Icon } from "../../ui/Icon";
import { current } from "./course";
import { Goal } from "./Goal";
import { LessonGuide } from "./LessonGuide";
import "./guide.css";

function ActivityGuide({ title, instructions, goal }: Activity) {
  const text = lessonsText.value;
  return (
    <section class="panel guide activity" aria-label={text.activity}>
      <div class="guide-head">
        <h2>
          {title && <small>{text.activity}</small>}
          {title || text.activity}
        </h2>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="guide-text instructions" tabIndex={0}>
        <Glossed text={instructions} />
      </div>
      {goal.length > 0 && (
        <div class={goalIsMet.value ? "activity-goal reached" : "activity-goal"}>
          <h3 aria-live="polite">
            {goalIsMet.value && <Icon name="check" />}
            {goalIsMet.value ? text.goalReached : text.goal}
          </h3>
          <Goal conditions={goal} />
        </div>
      )}
    </section>
  );
}

export function Guide() {
  if (current.value) return <LessonGuide {...current.value} />;
  const set = activity.value;
  return set && (set.title || set.instructions || set.goal.length > 0) ? (
    <ActivityGuide {...set} />
  ) : null;
}
