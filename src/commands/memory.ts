import { setFlagsFromString } from 'node:v8';

/**
 * V8 trades memory for speed as if the whole machine were ours. These are the economies that can
 * be made from inside the process; the image adds NODE_OPTIONS. Call this before opening the database.
 */
export function economiseOnMemory(): void {
  // Collect when the heap has grown by a quarter, and not when it has grown fourfold.
  setFlagsFromString('--heap-growing-percent=25');
  // Optimising Prisma's query compiler takes some 60 MB, and its plans are cached anyway.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
}
