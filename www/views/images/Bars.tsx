// The model's answer to the pad, live.
import type { ImagesScene } from "../../../pkg/ardoise.js";
import { imagesText } from "../../i18n/images";
import { nameOf } from "../../i18n/names";
import { fixed, percent, subscript } from "../../i18n/numbers";
import { useView } from "../../state/engine";
import { classColour, model } from "../../state/frame";
import { ClassButtons } from "../widgets/ClassButtons";
import { ClassMark } from "../widgets/ClassMark";
import { Guard } from "../widgets/Guard";
import { IconButton } from "../widgets/Icon";
import { Segmented } from "../widgets/inputs";
import type { PadProps } from "./DrawingPad";
import { chosenClass, currentClass, editImages, editPad, isUntrained } from "./tools";

/** Rounded even to 0%, or nine unlikely classes would add up to 9%. */
const roundPercent = (share: number) => percent(Math.round(100 * share) / 100);

const Bar = ({ share, colour }: { share: number | undefined; colour?: string }) => (
  <span class="bar" style={{ "--share": Math.min(Math.max(share ?? 0, 0), 1), color: colour }} />
);

/** Also chooses the class that the drawing is added to. */
export function ClassBars({ scene }: { scene: ImagesScene }) {
  const text = imagesText.value;
  const answer = useView("imagesAnswer", []).value;
  const names = scene.classes.map(nameOf);
  const speaker = model.value === "neighbours" ? "neighbours" : "network";
  const verdict = answer?.winner === undefined ? undefined : names[answer.winner];
  const longest = Math.max(...names.map((name) => name.length));
  return (
    <div class="answers">
      <div class="row answers-head">
        <p role="status">
          {verdict === undefined ? (
            <small>{text.classes}</small>
          ) : (
            <>
              <small>{text.says[isUntrained.value ? "untrained" : speaker]}</small> <b>{verdict}</b>
            </>
          )}
        </p>
        <Guard control="data">
          <ClassButtons
            names={names}
            edit={editImages}
            onAdded={(index) => {
              chosenClass.value = index;
            }}
          />
        </Guard>
      </div>
      <fieldset
        class={names.length > 5 ? "class-bars many" : "class-bars"}
        style={{ "--characters": longest }}
        aria-label={text.classes}
      >
        {names.map((name, index) => (
          <button
            key={index}
            type="button"
            class={index === answer?.winner ? "winner" : undefined}
            aria-pressed={index === currentClass(scene)}
            onClick={() => {
              chosenClass.value = index;
            }}
          >
            <ClassMark index={index} />
            <span class="class-name">{name}</span>
            <Bar share={answer?.bars[index]} colour={classColour(index)} />
            <span class="bar-share">{answer && roundPercent(answer.bars[index] ?? 0)}</span>
          </button>
        ))}
      </fieldset>
    </div>
  );
}

export function BitBars({ scene, pad }: PadProps) {
  const text = imagesText.value;
  const answer = useView("imagesAnswer", []).value;
  const { target = 0, targetByHand } = pad.value ?? {};
  return (
    <div class="answers counting">
      <Guard control="data">
        <Segmented
          label={text.trainOn}
          value={scene.alone ? "alone" : "gallery"}
          options={text.trainOnChoices}
          onChange={(choice) => editPad({ trainAlone: choice === "alone" })}
        />
      </Guard>
      <div class="bit-bars">
        <small>{text.target}</small>
        <small>{text.answer}</small>
        {[2, 1].map((bit, output) => {
          const name = `y${subscript(output + 1)}`;
          const value = answer?.bars[output];
          return [
            <b key={name}>{name}</b>,
            <button
              key={bit}
              type="button"
              class="bit"
              aria-label={`${text.targetOf(name)}, ${Math.sign(target & bit)}`}
              aria-pressed={(target & bit) > 0}
              onClick={() => editPad({ target: target ^ bit })}
            >
              {Math.sign(target & bit)}
            </button>,
            <div key={`answer ${name}`}>
              <span class="bit-answer">{value === undefined ? "—" : fixed(value, 6)}</span>
              <Bar share={value} />
            </div>,
          ];
        })}
      </div>
      <div class="row">
        <small>{targetByHand ? text.byHand : text.countingRule}</small>
        {targetByHand && (
          <IconButton icon="undo" label={text.count} onClick={() => editPad("count")} />
        )}
      </div>
    </div>
  );
}
