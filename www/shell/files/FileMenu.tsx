import { useRef, useState } from "preact/hooks";
import type { ExportFormat } from "../../../pkg/ardoise.js";
import { openBoard } from "../../boards/registry";
import { fileText } from "../../i18n/texts";
import { lead } from "../../models/registry";
import { board, traits } from "../../state/frame";
import { reviewed } from "../../state/review";
import { show } from "../../state/windows";
import { startAfresh } from "../../state/work";
import { download } from "../../ui/download";
import { Menu, MenuItem } from "../../ui/Menu";
import { WorksheetDialog } from "../later";
import { LicencesDialog } from "../licences/LicencesDialog";
import { PhotoConsent, sharesPhotos, useHoldsPhotos } from "../share/PhotoConsent";
import { isOneFile, saveCopy } from "./copy";
import { FileChooser } from "./FileChooser";
import { exportFile, fileName, saveDocument } from "./files";
import { PasteLink } from "./PasteLink";
import { picture } from "./picture";
import "./file.css";

/** What each picture shows: the board's own selector, or the first of these to find something. */
const PICTURES = {
  map: [".area-data"],
  diagram: [".drawing", ".area-model"],
  curve: [".area-results :is(.legend, .chart, .chart-caption, .pinned-run)"],
};
const CONTROLS =
  ".panel-head, .panel-corner, .drawing > .guard, .icon-button, [type=range], [type=checkbox]";

/** Without the photos, these would be empty. So would all that the neighbours export. */
const SHOWS_PHOTOS = ["examples", "map", "diagram"];

type PictureName = keyof typeof PICTURES;

function pictured(name: PictureName) {
  const own: Partial<Record<PictureName, string>> = openBoard.value?.pictures ?? {};
  const selectors = [own[name] ?? [], PICTURES[name]].flat();
  return selectors.map((part) => [...document.querySelectorAll(part)]).find(({ length }) => length);
}

async function savePicture(name: PictureName) {
  const image = await picture(pictured(name) ?? [], CONTROLS);
  if (image) download(fileName(fileText.value.endings[name]), image, image.type);
}

const DIALOGS = {
  licences: LicencesDialog,
  link: PasteLink,
  worksheets: WorksheetDialog,
};

export function FileMenu() {
  const text = fileText.value;
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const chooser = useRef<HTMLInputElement>(null);
  const Open = dialog && DIALOGS[dialog];

  const photosStay = useHoldsPhotos() && board.value === "photos" && !sharesPhotos.value;
  const isBarred = (name: ExportFormat | PictureName) =>
    Boolean(photosStay) && (SHOWS_PHOTOS.includes(name) || !lead.value.trains);

  function items(close: () => void) {
    const item = (name: keyof typeof text.items, action: () => unknown, disabled = false) => (
      <MenuItem
        {...text.items[name]}
        disabled={disabled}
        onClick={() => {
          close();
          action();
        }}
      />
    );
    const opener = (name: keyof typeof DIALOGS) =>
      item(name, () => setDialog(name), name === "worksheets" && traits.value.isText);
    const exporter = (format: ExportFormat) =>
      item(
        format,
        () => exportFile(format),
        !lead.value.exports.includes(format) || isBarred(format),
      );
    const camera = (name: PictureName) =>
      item(name, () => savePicture(name), !pictured(name) || isBarred(name));
    return (
      <div class="file-menu">
        <section>
          <h2>{text.work}</h2>
          {item("save", saveDocument)}
          {item("file", () => chooser.current?.click())}
          {opener("link")}
          {item("afresh", startAfresh)}
          <h2>{text.classroom}</h2>
          {!reviewed.value && item("handIn", show("hand-in"))}
          {opener("worksheets")}
          {!isOneFile && item("offline", () => saveCopy("ardoise.html"))}
          {opener("licences")}
        </section>
        <section>
          <PhotoConsent isExport />
          <h2>{text.network}</h2>
          {(["numpy", "notebook", "keras", "onnx"] as const).map(exporter)}
          <h2>{text.tables}</h2>
          {(["examples", "history"] as const).map(exporter)}
          <h2>{text.pictures}</h2>
          <div class="row">{(["map", "diagram", "curve"] as const).map(camera)}</div>
        </section>
      </div>
    );
  }

  return (
    <>
      <Menu button={text.file}>{items}</Menu>
      <FileChooser field={chooser} />
      {Open && <Open onClose={() => setDialog(undefined)} />}
    </>
  );
}
