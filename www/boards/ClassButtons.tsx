import type { ImagesEdit, PhotosEdit, PlaneEdit } from "../../pkg/ardoise.js";
import { planeText } from "../i18n/texts";
import { ClassMark } from "../ui/ClassMark";
import { Icon, IconButton } from "../ui/Icon";
import { Menu } from "../ui/Menu";

const MOST_CLASSES = 10;

export type EditClasses = (
  edit: Extract<Extract<PlaneEdit, ImagesEdit>, PhotosEdit>,
) => Promise<boolean>;

interface Props {
  names: string[];
  edit: EditClasses;
  onAdded(index: number): void;
}

function ClassEditor({ names, edit }: Props) {
  const text = planeText.value;
  return (
    <>
      {names.map((name, index) => (
        <div key={`${index}${name}`} class="row">
          <ClassMark index={index} />
          <input
            type="text"
            aria-label={text.className({ number: index + 1 })}
            maxLength={40}
            defaultValue={name}
            onChange={({ currentTarget: field }) =>
              edit({ renameClass: { class: index, name: field.value } }).then((renamed) => {
                if (!renamed) field.value = name;
              })
            }
          />
          <IconButton
            icon="bin"
            label={text.removeClass({ name })}
            disabled={names.length <= 2}
            onClick={() => edit({ removeClass: index })}
          />
        </div>
      ))}
    </>
  );
}

/** Adds, renames and removes classes. */
export function ClassButtons(props: Props) {
  const { names, edit, onAdded } = props;
  const text = planeText.value;
  return (
    <>
      <IconButton
        icon="plus"
        label={text.addClass}
        control="add-class"
        disabled={names.length >= MOST_CLASSES}
        onClick={() => edit("addClass").then((isAdded) => isAdded && onAdded(names.length))}
      />
      <Menu button={<Icon name="pencil" />} label={text.editClasses} class="icon-button">
        {() => <ClassEditor {...props} />}
      </Menu>
    </>
  );
}
