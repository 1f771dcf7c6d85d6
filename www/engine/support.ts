/** The smallest module with a SIMD instruction: one function that splats and drops a zero. */
// biome-ignore format: one line for each section of the module
const SIMD_MODULE = [
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 4, 1, 96, 0, 0,
  3, 2, 1, 0,
  10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11,
];

export const hasWasmSimd = () =>
  typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_MODULE));
