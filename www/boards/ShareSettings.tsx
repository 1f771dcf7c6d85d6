import type { Shares } from "../../pkg/ardoise.js";
import { planeText } from "../i18n/texts";
import { Setting } from "../ui/inputs";
import { NumberField } from "../ui/NumberField";

interface Props {
  shares: Shares;
  onChange(shares: Shares, gesture: number): void;
}

/** How many examples are held out for test and for validation. */
export const ShareSettings = ({ shares, onChange }: Props) => (
  <>
    {(["test", "validation"] as const).map((part) => (
      <Setting key={part} text={planeText.value.shares[part]}>
        <NumberField
          label={planeText.value.shares[part].name}
          value={Math.round(100 * shares[part])}
          step={5}
          min={0}
          max={90}
          onChange={(percent, gesture) => onChange({ ...shares, [part]: percent / 100 }, gesture)}
        />
        %
      </Setting>
    ))}
  </>
);
