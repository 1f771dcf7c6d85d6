import type { PlaneScene } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { planeText } from "../../i18n/plane";
import { ClassMark } from "../widgets/ClassMark";
import { Icon, IconButton } from "../widgets/Icon";
import { Menu } from "../widgets/Menu";
import { NumberField } from "../widgets/NumberField";
import { chosenClass, chosenHeight, chosenTool, currentClass, editPlane } from "./tools";

const MOST_CLASSES = 10;

function chooseClass(index: number) {
  chosenClass.value = index;
  if (chosenTool.value !== "paint" && chosenTool.value !== "fill") chosenTool.value = "points";
}

function ClassEditor({ scene }: { scene: PlaneScene }) {
  const text = planeText.value;
  return (
    <>
      {scene.classes.map(nameOf).map((name, index) => (
        <div key={`${index}${name}`} class="row">
          <ClassMark index={index} />
          <input
            type="text"
            aria-label={text.className(index + 1)}
            maxLength={40}
            defaultValue={name}
            onChange={({ currentTarget: field }) =>
              editPlane({ renameClass: { class: index, name: field.value } }).then((renamed) => {
                if (!renamed) field.value = name;
              })
            }
          />
          <IconButton
            icon="bin"
            label={text.removeClass(name)}
            disabled={scene.classes.length <= 2}
            onClick={() => editPlane({ removeClass: index })}
          />
        </div>
      ))}
    </>
  );
}

/** The legend, which also chooses what the tools draw. */
export function ClassChips({ scene, editable }: { scene: PlaneScene; editable: boolean }) {
  const text = planeText.value;
  const count = scene.classes.length;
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
  return (
    <fieldset class="row wrap class-chips" aria-label={text.classes}>
      {scene.classes.map((name, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={editable && index === currentClass(scene)}
          onClick={() => chooseClass(index)}
        >
          <ClassMark index={index} />
          <span>{nameOf(name)}</span>
        </button>
      ))}
      {editable && (
        <>
          <IconButton
            icon="plus"
            label={text.addClass}
            disabled={count >= MOST_CLASSES}
            onClick={() => editPlane("addClass").then(() => chooseClass(count))}
          />
          <Menu button={<Icon name="pencil" />} label={text.editClasses} class="icon-button">
            {() => <ClassEditor scene={scene} />}
          </Menu>
        </>
      )}
    </fieldset>
  );
}
