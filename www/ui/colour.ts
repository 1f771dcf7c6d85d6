export const channels = (colour: number) => [colour >> 16, (colour >> 8) & 255, colour & 255];

/** A colour of the engine's palette, which covers this share of what is behind it. */
export const tint = (colour: number, share: number) =>
  `rgb(${channels(colour).join(" ")} / ${share.toFixed(2)})`;

/** The colour that is `share` of the way from one to the other. */
export function blend(from: number, to: number, share: number) {
  const [along, end] = [Math.min(Math.max(share, 0), 1), channels(to)];
  const mixed = channels(from).map((start, at) => Math.round(start + along * (end[at] - start)));
  return `rgb(${mixed.join(" ")})`;
}
