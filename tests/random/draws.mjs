/** Seeded draws, from a 32-bit counter and a multiply-xorshift mixer. */
export function draws(seed) {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  const unit = () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(unit() * count);
  return {
    below,
    between: (low, high) => low + (high - low) * unit(),
    chance: (share) => unit() < share,
    pick: (items) => items[below(items.length)],
  };
}
