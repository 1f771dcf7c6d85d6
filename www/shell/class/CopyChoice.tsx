// Says which copy of the lesson the class is marked against, and offers the others.
import { moment } from "../../i18n/numbers";
import { classText } from "../../i18n/texts";
import { Menu, MenuItem } from "../../ui/Menu";
import { wordsFor } from "../lessons/words";
import { type Copy, copyIn } from "./copies";
import { chooseCopy, copies, copy } from "./roll";
import { type Dropped, unpacked } from "./unpack";

const titleOf = ({ lesson }: Copy) => wordsFor(lesson).title || classText.value.untitled;

function sourceOf(one: Copy) {
  const { from } = classText.value;
  if (one.from === "shelf") return from.shelf({ when: moment(one.savedAt) });
  return one.from === "file" ? from.file(one) : from[one.from];
}

export async function chooseCopyIn(file: Dropped) {
  const { value: found } = await unpacked(file).next();
  const text = found && "content" in found ? await found.content.text() : undefined;
  chooseCopy((await copyIn(text, { from: "file", path: file.path }))[0]);
}

function browse() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => {
    const content = input.files?.[0];
    if (content) chooseCopyIn({ path: content.name, content });
  };
  input.click();
}

export function CopyChoice() {
  const [text, now] = [classText.value, copy.value];
  const items = (close: () => void) => {
    const then = (action: () => void) => () => {
      close();
      action();
    };
    return [
      ...copies.value.map((one, at) => (
        <MenuItem
          key={at}
          name={titleOf(one)}
          hint={sourceOf(one)}
          current={one === now}
          onClick={then(() => chooseCopy(one))}
        />
      )),
      <MenuItem key="file" {...text.fromFile} onClick={then(browse)} />,
    ];
  };
  return (
    <div class={now ? "roll-copy" : "roll-copy advice"}>
      <p>
        {now ? (
          <>
            {text.markedAgainst} <b>{titleOf(now)}</b> <small>({sourceOf(now)})</small>
          </>
        ) : (
          text.noCopy
        )}
      </p>
      <Menu button={now ? text.changeCopy : text.chooseCopy} dropdown>
        {items}
      </Menu>
    </div>
  );
}
