import { setFlagsFromString } from 'node:v8';

/**
 * V8 trades memory for speed as if the whole machine were ours. These are the economies that can
 * be made from inside the process; the image adds NODE_OPTIONS. Call this before opening the database.
 */
export function economiseOnMemory(): void {
  // Collect when the heap has grown by 30%, and not when it has grown fourfold.
  setFlagsFromString('--heap-growing-percent=30');
  // Requests that share a query live long enough for V8 to take all of their kind for old objects.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // These would overrule the smaller limits of the coach's threads. This thread's heap is sized already.
  setFlagsFromString('--max-semi-space-size=0');
  setFlagsFromString('--max-old-space-size=0');
  // Optimising Prisma's query compiler takes some 60 MB, and its plans are cached anyway.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
}
