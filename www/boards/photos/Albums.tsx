// The simple view's gallery: a few photos of each class.
import type { PhotosScene } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { imagesText, photosText } from "../../i18n/texts";
import { ClassMark } from "../../ui/ClassMark";
import { ExamplePicture } from "../images/pictures";

export const Albums = ({ scene }: { scene: PhotosScene }) => (
  <ul class="albums" aria-label={imagesText.value.gallery}>
    {scene.albums.map(({ training, test, samples }, index) => (
      <li key={index} data-class={index}>
        <span>
          <b>
            <ClassMark index={index} /> {nameOf(scene.classes[index])}
          </b>{" "}
          <small>{photosText.value.count({ count: training + test })}</small>
        </span>
        {samples.map(([row, isHeldOut]) => (
          <span key={row} class={isHeldOut ? "sample held-out" : "sample"}>
            <ExamplePicture row={row} />
          </span>
        ))}
      </li>
    ))}
  </ul>
);
