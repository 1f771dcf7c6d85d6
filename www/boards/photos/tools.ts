import type { PhotosEdit } from "../../../pkg/ardoise.js";
import { call, send } from "../../state/engine";

export const editPhotos = (edit: PhotosEdit) => send({ board: { photos: edit } });

/** Puts an example to the models. */
export async function askAbout(row: number) {
  const values = await call("rawRow", row);
  if (values) await send({ query: [...values] });
}
