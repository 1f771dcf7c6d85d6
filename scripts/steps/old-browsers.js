// Keeps out of the page what the oldest browsers of vite.config.js lack. Vite rewrites newer
// syntax, but it cannot supply a selector, a CSS function or a method.
import { sources } from "./import-order.js";

const STYLES = [
  /:has\(|:nth-(last-)?child\([^)]* of |:user-(in)?valid|:popover-open|:state\(|:dir\(|:open\b/,
  /\b(color-mix|light-dark|ok(lab|lch)|anchor)\(|\(from (var|#)/,
];
/** Only for style sheets: in a script, these are ordinary words. */
const SHEETS = [
  /(?<![\w-])(lab|lch|color|round|mod|rem|abs|sign|pow|sqrt|hypot|exp|log|a?(sin|cos|tan))\(/,
  /@(property|scope|starting-style)\b|@container style\(|\bsubgrid\b|\d(r?lh|cap)\b/,
  /(?<![\w-])(text-wrap|field-sizing|content-visibility|anchor-name|zoom|transition-behavior):/,
];
const SCRIPTS = [
  /\.(toSorted|toReversed|toSpliced|with|isWellFormed|toWellFormed|toBase64|bytes)\(/,
  /\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf)\(/,
  /\.(keys|values|entries)\(\)\s*\.(map|filter|find|some|every|reduce|flatMap|take|toArray)\(/,
  /\b(Object|Map)\.groupBy|Array\.fromAsync|\.fromBase64|Promise\.(withResolvers|try)/,
  /URL\.(canParse|parse)|AbortSignal\.any|RegExp\.escape|Intl\.(Segmenter|DurationFormat)/,
  /\.((show|hide|toggle)Popover|checkVisibility|startViewTransition)\b|\bpopover[=\s>]/,
  /\.aria[A-Z]\w+|navigator\.userActivation|requestIdleCallback|\b(on)?[sS]croll[eE]nd\b/,
  /\b(roundingMode|roundingPriority|roundingIncrement|trailingZeroDisplay):|\.formatRange\(/,
];

export function tooNewFeatures(folder) {
  return sources(folder, /\.(css|tsx?)$/).flatMap(([path, text]) => {
    const patterns = [...STYLES, ...(path.endsWith(".css") ? SHEETS : SCRIPTS)];
    return text
      .split("\n")
      .flatMap((line, at) =>
        patterns
          .flatMap((pattern) => line.match(pattern)?.[0] ?? [])
          .map(
            (found) =>
              `${path}:${at + 1} uses ${found}, which Chrome 109, Firefox 115 or Safari 16.4 lacks`,
          ),
      );
  });
}
