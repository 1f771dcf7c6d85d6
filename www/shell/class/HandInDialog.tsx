// The name lives only as long as this dialog: the next pupil at this computer finds none.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain } from "../../i18n/refusals";
import { classText, shareText } from "../../i18n/texts";
import { type Attempt, attempt, call, send } from "../../state/engine";
import { activity } from "../../state/frame";
import { close } from "../../state/windows";
import { Dialog } from "../../ui/Dialog";
import { download } from "../../ui/download";
import { Icon } from "../../ui/Icon";
import { Advice } from "../../ui/Panel";
import { fileName, fileWords } from "../files/files";
import { current, unconfirmed } from "../lessons/course";
import { CopyField } from "../share/CopyField";
import { linkTo, SAFE_LENGTH } from "../share/links";
import { PhotoConsent, sharesPhotos } from "../share/PhotoConsent";
import "./hand-in.css";

const LONGEST_NAME = 80;

function Link({ packed }: { packed: Attempt<string> }) {
  if (!packed) return null;
  if ("refusal" in packed) return <Advice>{explain(packed.refusal)}</Advice>;
  const link = linkTo(packed.value);
  return (
    <>
      <CopyField label={shareText.value.link} value={link} />
      {link.length > SAFE_LENGTH && (
        <small>{shareText.value.longLink({ length: link.length })}</small>
      )}
    </>
  );
}

function Contents() {
  const text = classText.value;
  const done = current.value?.done;
  if (!done) return <p class="muted">{text.holdsBoard}</p>;
  const count = done.filter(Boolean).length;
  return (
    <p class="muted">
      <b>{text.partsDone({ count, all: done.length })}</b> {text.holdsLesson}
    </p>
  );
}

export function HandInDialog() {
  const text = classText.value;
  useEffect(() => void unconfirmed.peek()?.(), []);
  const field = useRef<HTMLInputElement>(null);
  const [name, setName] = useState("");
  // Each is shown only beside the name that it was made with.
  const [saved, setSaved] = useState<{ name: string; file: string }>();
  const [linked, setLinked] = useState<{ name: string; packed: Attempt<string> }>();
  useEffect(() => {
    // So that the file holds the step that is on screen.
    send("pause");
    field.current?.focus();
  }, []);
  // Nor beside another choice about the photos.
  useLayoutEffect(() => setLinked(undefined), [sharesPhotos.value]);
  const signature = () => ({ name: name.normalize().replace(/\s+/g, " ").trim(), at: Date.now() });

  async function save(event: Event) {
    event.preventDefault();
    const work = await call("handInDocument", true, signature());
    if (!work) return;
    const parts = [fileWords(name, 50), fileName(".ardoise.json", activity.value?.title)];
    const file = parts.filter(Boolean).join("_");
    download(file, work, "application/json");
    setSaved({ name, file });
  }
  async function link() {
    if (!field.current?.reportValidity()) return;
    setLinked({ name, packed: await attempt("handInLink", signature()) });
  }
  return (
    <Dialog title={text.handIn} class="hand-in" onClose={close}>
      <Contents />
      <form onSubmit={save}>
        <label>
          {text.name}
          <input
            ref={field}
            value={name}
            required
            pattern=".*\S.*"
            maxLength={LONGEST_NAME}
            placeholder={text.nameHint}
            autocomplete="off"
            autocapitalize="words"
            spellcheck={false}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <PhotoConsent />
        <div class="row wrap">
          <button type="submit" class="primary">
            <Icon name="download" />
            {text.download}
          </button>
          <button type="button" onClick={link}>
            {text.makeLink}
          </button>
        </div>
      </form>
      {linked?.name === name && <Link packed={linked.packed} />}
      <p role="status">{saved?.name === name ? text.giveFile(saved) : text.nothingSent}</p>
    </Dialog>
  );
}
