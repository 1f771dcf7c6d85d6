import type { PhotoAsked, PhotosScene } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { listed } from "../../i18n/numbers";
import { imagesText, photosText, simpleText } from "../../i18n/texts";
import { WhyButton } from "../../panels/why/WhyButton";
import { send, useView } from "../../state/engine";
import { choices, isAllowed, steady, summary } from "../../state/frame";
import { simpleView } from "../../state/view";
import { Guard } from "../../ui/Guard";
import { Segmented, Select } from "../../ui/inputs";
import { Menu, MenuItem } from "../../ui/Menu";
import { Advice } from "../../ui/Panel";
import { ClassButtons } from "../ClassButtons";
import { useSameClass } from "../classes";
import { ClassBars, PlainAnswer } from "../images/Bars";
import { Gallery } from "../images/Gallery";
import { ClearGallery, PicturesPanel, VarySetting } from "../images/PicturesPanel";
import { SetMenu } from "../images/SetMenu";
import { chooseClass, chosenClass, currentClass } from "../images/tools";
import { Albums } from "./Albums";
import { FilesMenu, RecordButton } from "./Capture";
import { camera, trouble } from "./camera";
import { askAbout, editPhotos } from "./tools";
import { Viewfinder } from "./Viewfinder";
import "./photos.css";

const hasQuery = steady(() => Boolean(choices.value.query));

/** The next thing to do, if the examples call for one. */
function nextMove({ set, classes, albums, withheld }: PhotosScene) {
  const text = photosText.value;
  if (trouble.value) return `${text.troubles[trouble.value]} ${text.filesWork}`;
  if (withheld > 0) return text.withheld({ count: withheld });
  if (set !== "own" || !isAllowed("data")) return undefined;
  const without = (part: "training" | "test") =>
    classes.filter((_, index) => albums[index][part] === 0).map(nameOf);
  const [empty, untested] = [without("training"), without("test")];
  if (empty.length === classes.length) return camera.value === "off" ? text.noPhotos : text.showOne;
  if (empty.length > 0) return text.emptyClasses({ names: listed(empty) });
  return untested.length > 0 ? text.untested({ names: listed(untested) }) : undefined;
}

/** What can be done with the photo on display. */
function AskedMenu({ asked: { row, heldOut, burst } }: { asked: PhotoAsked }) {
  const text = photosText.value;
  return (
    <Menu dropdown button={text.thisBurst({ count: burst })}>
      {(close) => {
        const doing = (edit: Parameters<typeof editPhotos>[0]) => () =>
          editPhotos(edit).then(close);
        return (
          <>
            <MenuItem
              {...(heldOut ? text.toTraining : text.toTest)}
              onClick={doing({ holdOut: { row, on: !heldOut } })}
            />
            <MenuItem name={text.deletePhoto} onClick={doing({ remove: row })} />
            {burst > 1 && (
              <MenuItem
                name={text.deleteBurst({ count: burst })}
                onClick={doing({ removeBurst: row })}
              />
            )}
          </>
        );
      }}
    </Menu>
  );
}

function TryExample({ asked }: { asked?: PhotoAsked }) {
  const [training, , test] = summary.value.counts;
  // A stride, since the frames that follow each other look alike.
  const next = () => askAbout(((asked?.row ?? 0) + 13) % training);
  return (
    <button
      type="button"
      disabled={training === 0}
      onClick={() => (test > 0 ? send("queryHeldOut") : next())}
    >
      {simpleText.value.tryExample}
    </button>
  );
}

function Board({ scene }: { scene: PhotosScene }) {
  const text = photosText.value;
  const asked = useView("photoAsked", []).value;
  useSameClass(scene.classes, chosenClass);
  const advice = nextMove(scene);
  const said = advice && <Advice>{advice}</Advice>;
  const names = scene.classes.map(nameOf);
  const isOwn = scene.set === "own";
  return (
    <div class="images-board photos-board">
      <div class={scene.classes.length > 4 ? "studio many-classes" : "studio"}>
        <Viewfinder scene={scene} isShowing={asked !== undefined} />
        {isOwn && !simpleView.value ? (
          <ClassBars scene={scene} edit={editPhotos} />
        ) : (
          <PlainAnswer scene={scene} />
        )}
      </div>
      <div class="row pad-actions">
        <Guard control="data">
          {scene.set === "own" ? (
            <>
              <RecordButton scene={scene} />
              {simpleView.value && (
                <Select
                  label={imagesText.value.classes}
                  value={String(currentClass(scene))}
                  options={Object.fromEntries(names.entries())}
                  onChange={(index) => chooseClass(Number(index))}
                />
              )}
              <FilesMenu scene={scene} />
            </>
          ) : (
            <Segmented
              label={text.backgrounds}
              control="backgrounds"
              value={scene.set}
              options={text.backgroundChoices}
              onChange={(ready) => ready === scene.set || editPhotos({ ready })}
            />
          )}
        </Guard>
        {hasQuery.value && <WhyButton />}
      </div>
      {simpleView.value ? (
        <>
          {said}
          <Albums scene={scene} />
          <div class="row album-foot">
            {isOwn && (
              <Guard control="data">
                <ClassButtons names={names} edit={editPhotos} onAdded={chooseClass} />
              </Guard>
            )}
            <small>{summary.value.counts[2] > 0 && text.heldOutKey}</small>
            {camera.value === "off" && <TryExample asked={asked} />}
          </div>
        </>
      ) : (
        <Gallery
          key={scene.set}
          scene={scene}
          shownRow={asked?.row}
          onTake={askAbout}
          actions={
            asked &&
            isOwn && (
              <Guard control="data">
                <AskedMenu asked={asked} />
              </Guard>
            )
          }
        >
          {said}
        </Gallery>
      )}
    </div>
  );
}

const Options = ({ scene, close }: { scene: PhotosScene; close(): void }) => (
  <>
    <VarySetting on={scene.varied} onChange={(vary) => editPhotos({ vary })} />
    {scene.set === "own" && <ClearGallery onClick={() => editPhotos("clear").then(close)} />}
  </>
);

export function PhotosPanel() {
  const scene = useView("photosScene", [], "data").value;
  return (
    <PicturesPanel
      sets={scene && <SetMenu photos={scene.set} />}
      options={(close) => scene && <Options scene={scene} close={close} />}
    >
      {scene && <Board scene={scene} />}
    </PicturesPanel>
  );
}
