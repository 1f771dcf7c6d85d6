// Small pieces that the table's views share.
import type { CellValue, Name, TableScene } from "../../../pkg/ardoise.js";
import { nameOf } from "../../i18n/names";
import { fitted } from "../../i18n/numbers";
import { sampleText } from "../../i18n/texts";
import { Select } from "../../ui/inputs";

export interface SceneProps {
  scene: TableScene;
}

export const tableName = ({ sample, file }: TableScene) =>
  sample ? sampleText.value[sample].name : (file ?? "");

/** Every digit of a cell, since pupils check calculations with it. */
export const cellText = (value: CellValue | undefined) =>
  typeof value === "number" ? fitted(value, Number.POSITIVE_INFINITY) : nameOf(value);

interface ListProps {
  label: string;
  names: (Name | undefined)[];
  value: number;
  /** The text of a last option, whose value is -1. */
  none?: string;
  onChange(index: number): void;
}

/** Chooses a position in a list. Missing names are not offered. */
export function ListSelect({ label, names, value, none, onChange }: ListProps) {
  const options = names.flatMap((name, at) => (name === undefined ? [] : [[at, nameOf(name)]]));
  return (
    <Select
      label={label}
      value={String(value)}
      options={Object.fromEntries(none ? [...options, [-1, none]] : options)}
      onChange={(index) => onChange(Number(index))}
    />
  );
}

export const columnNames = (scene: TableScene) => scene.columns.map((column) => column.name);
