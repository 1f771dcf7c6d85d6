// Photos go with shared work only while this box is ticked. It is empty each time that it shows.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { photosText } from "../../i18n/texts";
import { send, useView } from "../../state/engine";

export const sharesPhotos = signal(false);

function agree(agrees: boolean) {
  send({ sharePhotos: agrees });
  sharesPhotos.value = agrees;
}

export const useHoldsPhotos = () => useView("holdsPhotos", [], "data").value;

export function PhotoConsent({ isExport = false }) {
  const text = photosText.value.consent;
  useLayoutEffect(() => () => void (sharesPhotos.peek() && agree(false)), []);
  if (!useHoldsPhotos()) return null;
  return (
    <label class="photo-consent">
      <input
        type="checkbox"
        checked={sharesPhotos.value}
        onChange={() => agree(!sharesPhotos.value)}
      />
      <span>
        {isExport ? text.inExports : text.name}
        {!isExport && <small>{sharesPhotos.value ? text.go : text.stay}</small>}
      </span>
    </label>
  );
}
