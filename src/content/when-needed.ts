/** Lists are slow to build, and many games need none of them. */
export function whenNeeded<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => (built ??= build());
}
