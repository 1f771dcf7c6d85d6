// The model's answer to the pad or the photo, live.

import type { ImagesScene } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { fixed, percent, subscript } from "../../i18n/numbers";
import { imagesText, simpleText } from "../../i18n/texts";
import { lead } from "../../models/registry";
import { AnswerLabel } from "../../panels/AnswerLabel";
import { useView } from "../../state/engine";
import { classColour } from "../../state/frame";
import { simpleView } from "../../state/view";
import { ClassMark } from "../../ui/ClassMark";
import { Guard } from "../../ui/Guard";
import { IconButton } from "../../ui/Icon";
import { Segmented } from "../../ui/inputs";
import { ShareBar } from "../../ui/ShareBar";
import { ClassButtons, type EditClasses } from "../ClassButtons";
import type { PadProps } from "./DrawingPad";
import { chosenClass, currentClass, editImages, editPad, isPadLocked, isUntrained } from "./tools";
import "./bars.css";

/** Rounded even to 0%, or nine unlikely classes would add up to 9%. */
const roundPercent = (share: number) => percent(Math.round(100 * share) / 100);

interface Props {
  scene: Pick<ImagesScene, "classes">;
}

/** The same answer, only to be read. */
export function PlainAnswer({ scene }: Props) {
  const text = simpleText.value;
  const answer = useView("imagesAnswer", []).value;
  const says = isUntrained.value ? imagesText.value.says.untrained : text.itSays;
  return (
    <div class="plain-answer">
      <p role="status">
        {answer?.winner === undefined ? (
          text.drawToAsk
        ) : (
          <>
            {says} <b>{nameOf(scene.classes[answer.winner])}</b>
          </>
        )}
      </p>
      <dl>
        {scene.classes.map((_, index) => (
          <div key={index}>
            <dt>
              <AnswerLabel answer={[index]} />
            </dt>
            <dd>
              <ShareBar share={answer?.bars[index]} colour={classColour(index)} />
              <small>
                {answer &&
                  (index === answer.winner ? percent : roundPercent)(answer.bars[index] ?? 0)}
              </small>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** Also chooses the class that the drawing is added to. */
export function ClassBars({ scene, edit = editImages }: Props & { edit?: EditClasses }) {
  const text = imagesText.value;
  const answer = useView("imagesAnswer", []).value;
  const names = scene.classes.map(nameOf);
  const speaker = lead.value.trains ? "network" : "neighbours";
  const verdict = answer?.winner === undefined ? undefined : names[answer.winner];
  // Ten classes and their two buttons fit in four rows.
  const columns = Math.min(Math.ceil(names.length / 3), 3);
  return (
    <div class="answers">
      <p class="row pad-verdict" role="status">
        {verdict === undefined ? (
          <small>{text.classes}</small>
        ) : (
          <>
            <small>{text.says[isUntrained.value ? "untrained" : speaker]}</small> <b>{verdict}</b>
          </>
        )}
      </p>
      <fieldset
        class="class-bars"
        data-control="add-image"
        style={{ "--columns": columns }}
        aria-label={text.classes}
      >
        {names.map((name, index) => (
          <button
            key={index}
            type="button"
            class={index === answer?.winner ? "winner" : undefined}
            data-class={index}
            aria-pressed={index === currentClass(scene)}
            onClick={() => {
              chosenClass.value = index;
            }}
          >
            <span class="class-name">
              <ClassMark index={index} /> {name}
            </span>
            <small>{answer && roundPercent(answer.bars[index] ?? 0)}</small>
            <ShareBar share={answer?.bars[index]} colour={classColour(index)} />
          </button>
        ))}
        <Guard control="data">
          <span class="class-tools">
            <ClassButtons
              names={names}
              edit={edit}
              onAdded={(index) => {
                chosenClass.value = index;
              }}
            />
          </span>
        </Guard>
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
              aria-label={`${text.targetOf({ output: name })}, ${Math.sign(target & bit)}`}
              aria-pressed={(target & bit) > 0}
              disabled={isPadLocked(scene)}
              onClick={() => editPad({ target: target ^ bit })}
            >
              {Math.sign(target & bit)}
            </button>,
            <div key={`answer ${name}`}>
              <span class="bit-answer">
                {value === undefined ? "—" : fixed(value, simpleView.value ? 2 : 6)}
              </span>
              <ShareBar share={value} />
            </div>,
          ];
        })}
      </div>
      <div class="row">
        <small>
          {targetByHand ? text.byHand : (simpleView.value ? simpleText.value : text).countingRule}
        </small>
        {targetByHand && (
          <IconButton
            icon="undo"
            label={text.count}
            disabled={isPadLocked(scene)}
            onClick={() => editPad("count")}
          />
        )}
      </div>
    </div>
  );
}
