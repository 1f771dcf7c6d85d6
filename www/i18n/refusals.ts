import type { Refusal } from "../../pkg/ardoise.js";
import { coreErrors } from "./errors";
import { imagesErrors } from "./images";
import type { Wording } from "./language";
import { planeErrors } from "./plane";
import { exportErrors } from "./share";
import { sketchErrors } from "./sketch";
import { tableErrors } from "./table/errors";
import { readErrors } from "./table/import";

/** Says why the engine refused, in the reader's language. The type demands every code. */
export function explain(refusal: Refusal) {
  const wording: Wording<Refusal> = {
    ...coreErrors.value,
    ...exportErrors.value,
    ...planeErrors.value,
    ...imagesErrors.value,
    ...sketchErrors.value,
    ...tableErrors.value,
    ...readErrors.value,
  };
  return (wording[refusal.code] as (refusal: Refusal) => string)(refusal);
}
