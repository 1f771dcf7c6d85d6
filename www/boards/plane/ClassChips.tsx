import { nameOf } from "../../i18n/names";
import { planeText } from "../../i18n/texts";
import { ClassMark } from "../../ui/ClassMark";
import { Detail } from "../../ui/Detail";
import { NumberField } from "../../ui/NumberField";
import { ClassButtons } from "../ClassButtons";
import { useSameClass, withKeys } from "../classes";
import {
  chosenClass,
  chosenHeight,
  chosenTool,
  currentClass,
  editPlane,
  type Outline,
} from "./tools";

function chooseClass(index: number) {
  chosenClass.value = index;
  if (chosenTool.value !== "paint" && chosenTool.value !== "fill") chosenTool.value = "points";
}

/** The legend, which also chooses what the tools draw. */
export function ClassChips({ scene, editable }: { scene: Outline; editable: boolean }) {
  const text = planeText.value;
  useSameClass(scene.classes, chosenClass);
  if (scene.mode === "curve") return null;
  if (scene.mode === "surface") {
    return (
      <div class="row">
        <small>{text.height}</small>
        <NumberField
          label={text.height}
          value={chosenHeight.value}
          min={-10}
          max={10}
          disabled={!editable}
          onChange={(height) => {
            chosenHeight.value = height;
          }}
        />
        <small class="push">−1</small>
        <span class="height-ramp" />
        <small>1</small>
      </div>
    );
  }
  if (!editable) {
    return (
      <fieldset class="row wrap class-chips class-legend" aria-label={text.classes}>
        {scene.classes.map((name, index) => (
          <span key={index}>
            <ClassMark index={index} />
            {nameOf(name)}
          </span>
        ))}
      </fieldset>
    );
  }
  return (
    <fieldset class="row wrap class-chips" data-control="tools" aria-label={text.classes}>
      {scene.classes.map((name, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={index === currentClass(scene)}
          onClick={() => chooseClass(index)}
        >
          <ClassMark index={index} />
          <span>{nameOf(name)}</span>
        </button>
      ))}
      <Detail>
        <ClassButtons
          names={scene.classes.map(nameOf)}
          edit={(edit) => editPlane(withKeys(edit, scene.classes))}
          onAdded={chooseClass}
        />
      </Detail>
    </fieldset>
  );
}
