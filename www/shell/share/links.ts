// The links that carry work.
import { remembered } from "../../state/preferences";
import { FRAGMENT } from "../files/arrival";
import { reachable, typedAddress, withoutSuffixes } from "./address";

/** Some messengers and learning platforms cut longer links. */
export const SAFE_LENGTH = 2000;

export const ownAddress = reachable(location.href);
export const hostedAddress = remembered("address", (stored) =>
  typeof stored === "string" ? stored : "",
);
export const publicAddress = () => ownAddress ?? typedAddress(hostedAddress.value);
export const baseAddress = () => publicAddress() ?? withoutSuffixes(location.href);

export const linkTo = (work: string, query = "") => `${baseAddress()}${query}${FRAGMENT}${work}`;
