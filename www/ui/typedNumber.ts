import { isAmbiguous, parseNumber, significant } from "../i18n/numbers";
import { fieldText } from "../i18n/texts";
import { notify } from "../state/notices";

interface Bounds {
  min?: number;
  max?: number;
  isWhole?: boolean;
}

function refuse(why: (text: typeof fieldText.value) => string) {
  notify(() => why(fieldText.value));
  return undefined;
}

/** The number that the user typed. If it will not do, they are told why. */
export function typedNumber(typed: string, { min, max, isWhole }: Bounds = {}) {
  const number = parseNumber(typed);
  if (isAmbiguous(typed)) {
    return refuse((text) =>
      text.ambiguous({
        text: typed,
        asDecimal: typed.replace(".", ","),
        asThousands: typed.replace(".", ""),
      }),
    );
  }
  if (number === undefined) return refuse((text) => text.notANumber({ text: typed }));
  if (isWhole && !Number.isInteger(number)) return refuse((text) => text.notWhole);
  if (number >= (min ?? number) && number <= (max ?? number)) return number;
  return refuse((text) => {
    const [least, most] = [min, max].map((bound) => significant(bound ?? 0, 10));
    if (max === undefined) return text.atLeast({ least });
    return min === undefined ? text.atMost({ most }) : text.between({ least, most });
  });
}
