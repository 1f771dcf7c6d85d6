import { language } from "./language";

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format is slow, so each is kept under its `key`. */
export function formatNumber(value: number, key: string, options: Intl.NumberFormatOptions) {
  // Finite weights can still give sums that overflow.
  if (!Number.isFinite(value)) return "—";
  const id = language.value + key;
  // Always the digits 0 to 9, which are those of formulas and of `parseNumber`.
  const known =
    formats.get(id) ??
    new Intl.NumberFormat([language.value, "en"], { ...options, numberingSystem: "latn" });
  formats.set(id, known);
  return known
    .format(value)
    .replace(/[\u061c\u200e\u200f]/g, "") // Marks of direction, which a copy would carry along.
    .replaceAll("-", "−")
    .replace(/^−(?=[0.,]+$)/, "")
    .replace(/(?<=\d)(E|[×·]10\^)(?=[−\d])/, "e");
}

const HUGE = 1e7;

/** With exactly `digits` decimals. */
export function fixed(value: number, digits = 3) {
  if (Math.abs(value) >= HUGE) return significant(value, 3);
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return formatNumber(value, `f${digits}`, { ...options, useGrouping: false });
}

/** With at most `digits` significant digits, and an exponent if very large or small. */
export function significant(value: number, digits = 3) {
  const size = Math.abs(value);
  const notation = size >= HUGE || (size > 0 && size < 1e-5) ? "scientific" : "standard";
  const options = { maximumSignificantDigits: digits, notation, useGrouping: false } as const;
  return formatNumber(value, `${notation}${digits}`, options);
}

/** Like `fixed`, but a value that would round to nothing keeps two digits. */
export const visible = (value: number, digits = 3) =>
  value !== 0 && Math.abs(value) < 10 ** -digits ? significant(value, 2) : fixed(value, digits);

/** Like `visible`, in six characters or so. */
export const brief = (value: number) =>
  value !== 0 && Math.abs(value) < 0.001
    ? formatNumber(value, "brief", { maximumSignificantDigits: 1, notation: "scientific" })
    : fixed(value, Math.abs(value) < 10 ? 3 : 0);

export const whole = (value: number) => formatNumber(value, "whole", { maximumFractionDigits: 0 });

export const compact = (value: number) =>
  formatNumber(value, "compact", { notation: "compact", maximumSignificantDigits: 3 });

/** Never rounds up to 100% or down to 0%. */
export function percent(share: number, digits = 0) {
  const unit = 10 ** -(digits + 2);
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, unit), 1 - unit) : share;
  return formatNumber(shown, `percent${digits}`, {
    style: "percent",
    maximumFractionDigits: digits,
  });
}

/** A quantity in a table's own units. */
export const amount = (value: number, digits = 4) =>
  Math.abs(value) >= 1000 && Math.abs(value) < 1e12 ? whole(value) : significant(value, digits);

/** With as many of its digits as fit in so many characters. A number cut short reads as another. */
export function fitted(value: number, characters: number) {
  const forms = (digits: number) =>
    [String(Number(value.toPrecision(digits))), value.toExponential(digits - 1)].map((form) =>
      form.replace("+", "").replaceAll("-", "−"),
    );
  let text: string | undefined;
  for (let digits = 15; digits > 0 && !text; digits--) {
    text = forms(digits).find((form) => form.length <= characters || digits === 1);
  }
  return text?.replace(".", hasDecimalComma() ? "," : ".") ?? "";
}

export const listed = (items: string[]) => new Intl.ListFormat(language.value).format(items);

export const moment = (time: number) =>
  new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" }).format(time);

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const SPACED_THOUSANDS = /^[+-]?[1-9]\d{0,2}( \d{3})+([.,]\d*)?$/;
const COMMA_THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/** The number, or both numbers of a fraction, with plain signs and spaces. */
const termsOf = (text: string) =>
  text
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/([+-]) /g, "$1")
    .split("/")
    .map((term) => term.trim());

function withoutGroups(term: string) {
  if (SPACED_THOUSANDS.test(term)) return term.replaceAll(" ", "");
  return !hasDecimalComma() && COMMA_THOUSANDS.test(term) ? term.replaceAll(",", "") : term;
}

/** Among those who write a decimal comma, "2.500" is 2500 to some and 2.5 to others. */
export const isAmbiguous = (text: string) =>
  hasDecimalComma() && termsOf(text).some((term) => /^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(term));

/**
 * Reads a number as the page prints it: `2,500.5` in English, `2 500,5` in French. Also `1/2`,
 * `−0.5`, `1e-3`, and the other language's decimal mark where it cannot be grouping thousands.
 */
export function parseNumber(text: string) {
  const terms = termsOf(text).map(withoutGroups);
  if (isAmbiguous(text) || terms.length > 2 || !terms.every((term) => DECIMAL.test(term))) {
    return undefined;
  }
  const [above, below = 1] = terms.map((term) => Number(term.replace(",", ".")));
  return Number.isFinite(above / below) ? above / below : undefined;
}

export const subscript = (number: number) =>
  String(number).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);

const raised = (sign: string) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(sign)] ?? "⁻";

/** 2e−9 as 2 × 10⁻⁹, for those who have not met the short form. */
export const withPower = (text: string) =>
  text.replace(/e(−?\d+)$/, (_, power) => ` × 10${power.replace(/./g, raised)}`);

export const hasDecimalComma = () => fixed(0.5, 1).includes(",");
