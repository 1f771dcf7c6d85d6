// The ways to hand work over: a link, its QR code, an embed, a file, or a copy of the page.
import type { RenderableProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language } from "../../i18n/language";
import { explain } from "../../i18n/refusals";
import { shareText } from "../../i18n/texts";
import { type Attempt, attempt, call } from "../../state/engine";
import { activity, draftTitle } from "../../state/frame";
import { MenuItem } from "../../ui/Menu";
import { Advice } from "../../ui/Panel";
import { LESSON } from "../files/arrival";
import { saveCopy } from "../files/copy";
import { downloadDocument, fileName } from "../files/files";
import { current } from "../lessons/course";
import { CopyField } from "./CopyField";
import {
  baseAddress,
  hostedAddress,
  linkTo,
  ownAddress,
  publicAddress,
  SAFE_LENGTH,
} from "./links";
import { PhotoConsent, sharesPhotos } from "./PhotoConsent";
import { MOST_QR_BYTES, QrCode } from "./QrCode";

const lessonTitle = () => draftTitle.value ?? activity.value?.title;

function embedCode(link: string, title: string) {
  const frame = document.createElement("iframe");
  const attributes = {
    src: link,
    title,
    width: "100%",
    height: "700",
    allow: "clipboard-write; camera",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

/** The work packed with and without its curves. */
function usePacked() {
  const [packed, setPacked] = useState<Attempt<string>[]>([]);
  useEffect(() => {
    Promise.all([true, false].map((curves) => attempt("link", curves))).then(setPacked);
  }, []);
  return packed;
}

function Links() {
  const text = shareText.value;
  const [full, brief] = usePacked();
  const [wantsCurves, setWantsCurves] = useState(false);
  const [isEnlarged, setEnlarged] = useState(false);
  if (!brief) return null;
  if ("refusal" in brief) return <Advice>{explain(brief.refusal)}</Advice>;

  const withCurves = full && "value" in full ? full.value : undefined;
  const packed = (wantsCurves && withCurves) || brief.value;
  const address = publicAddress();
  const builtIn = !current.value?.words && current.value?.lesson;
  const [link, qrLink] = [linkTo(packed), linkTo(brief.value)];
  const embed = linkTo(packed, `?embed&lang=${language.value}`);
  return (
    <>
      {!ownAddress && (
        <Advice>
          <small>{text.local}</small>
          <input
            type="url"
            aria-label={text.address}
            placeholder={text.address}
            value={hostedAddress.value}
            onInput={({ currentTarget }) => {
              hostedAddress.value = currentTarget.value;
            }}
          />
          {hostedAddress.value.trim() && !publicAddress() && (
            <small>{shareText.value.unreachable}</small>
          )}
        </Advice>
      )}
      {!address && <small>{shareText.value.localLink}</small>}
      <CopyField label={address ? text.link : shareText.value.localLink} value={link} />
      {withCurves && (
        <label>
          <input
            type="checkbox"
            checked={wantsCurves}
            onChange={() => setWantsCurves(!wantsCurves)}
          />
          {text.withCurves}
        </label>
      )}
      {link.length > SAFE_LENGTH && <small>{text.longLink({ length: link.length })}</small>}
      {address && qrLink.length > MOST_QR_BYTES && <small>{text.noQr}</small>}
      {address && qrLink.length <= MOST_QR_BYTES && (
        <button
          type="button"
          class={isEnlarged ? "qr enlarged" : "qr"}
          onClick={() => setEnlarged(!isEnlarged)}
        >
          <QrCode link={qrLink} />
          <small>{isEnlarged ? text.shrink : text.enlarge}</small>
        </button>
      )}
      {builtIn && (
        <details>
          <summary>{text.lessonAddress}</summary>
          <CopyField label={text.lessonAddress} value={`${baseAddress()}?${LESSON}=${builtIn}`} />
        </details>
      )}
      {address && (
        <details>
          <summary>{text.embed}</summary>
          <CopyField label={text.embedCode} value={embedCode(embed, lessonTitle() || "Ardoise")} />
        </details>
      )}
    </>
  );
}

export function Delivery({ children }: RenderableProps<object>) {
  const text = shareText.value;
  const [hasFailed, setFailed] = useState(false);
  const saving = (save: (work: string) => unknown) => async () => {
    const work = await call("sharedDocument", true);
    setFailed(!work || (await save(work)) === false);
  };
  return (
    <section class="delivery">
      <p class="muted">{draftTitle.value === undefined ? text.about : text.aboutHandout}</p>
      <PhotoConsent />
      <Links key={sharesPhotos.value} />
      <div class="share-files">
        <MenuItem
          {...text.asFile}
          onClick={saving((work) => downloadDocument(work, lessonTitle()))}
        />
        <MenuItem
          {...text.asPage}
          onClick={saving((work) => saveCopy(fileName(".html", lessonTitle()), work))}
        />
      </div>
      {hasFailed && <Advice>{text.noCopy}</Advice>}
      {children}
    </section>
  );
}
