import { useLayoutEffect } from "preact/hooks";
import { simpleText } from "../i18n/texts";
import { narrator } from "../models/registry";
import { AskWhy } from "../panels/why/WhyButton";
import { calculationUnfolded } from "../state/calculation";
import { playing, traits } from "../state/frame";
import { exampleOnDisplay } from "../state/why";
import { Guard } from "../ui/Guard";
import { Icon } from "../ui/Icon";
import { FirstLesson, offersFirstLesson } from "./lessons/FirstLesson";

/** The simple view's last line: what is happening, and the way into its calculation. */
export function StoryLine() {
  const text = simpleText.value;
  const { Story } = narrator.value;
  const isUnfolded = calculationUnfolded.value;
  const label = isUnfolded ? text.hideCalculation : text.showCalculation;
  useLayoutEffect(() => {
    document.querySelector(".strip")?.scrollIntoView({ block: "nearest" });
  }, [isUnfolded]);
  return (
    <section class="panel story" aria-label={text.story}>
      <p aria-live={playing.value ? "off" : "polite"}>
        <Story />
      </p>
      {offersFirstLesson.value ? (
        <FirstLesson />
      ) : (
        !traits.value.drawsNetwork && <AskWhy example={exampleOnDisplay.value} />
      )}
      <Guard control="calculation">
        <button
          type="button"
          class="story-toggle"
          aria-label={label}
          aria-expanded={isUnfolded}
          onClick={() => {
            calculationUnfolded.value = !isUnfolded;
          }}
        >
          <span>{label}</span>
          <Icon name="down" />
        </button>
      </Guard>
    </section>
  );
}
