// The neighbours' settings, outside their own controls.
import { type ComponentChildren, Fragment } from "preact";
import type { NeighbourSettings } from "../../../pkg/ardoise.js";
import { neighboursText } from "../../i18n/texts";
import { areSettingsLocked, changeSettings, settings } from "./state";

/** Stands beside the neighbours' answers, and names whatever changes them. */
export function SettingsInForce() {
  const { inForce, metrics } = neighboursText.value;
  const { scaled, weighted, metric } = settings.value;
  const names = [
    scaled && inForce.scaled,
    weighted && inForce.weighted,
    metric !== "euclidean" && metrics[metric],
  ];
  return (
    <>
      {names.filter(Boolean).map((name, at) => (
        <Fragment key={at}>
          {" "}
          <small class="in-force">{name}</small>
        </Fragment>
      ))}
    </>
  );
}

interface ButtonProps {
  change: NeighbourSettings;
  class?: string;
  children: ComponentChildren;
}

export const SettingButton = ({ change, ...rest }: ButtonProps) => (
  <button
    type="button"
    disabled={areSettingsLocked.value}
    onClick={() => changeSettings(change)}
    {...rest}
  />
);
