import type { ContentSource } from '../engine/game.ts';

/**
 * Content in numbered editions, the first being version 1. Each is built when first asked for.
 * To change content, add an edition: games in progress keep the one that they were dealt from.
 */
export function editions<Content>(...builders: (() => Content)[]): ContentSource<Content> {
  const built = new Map<number, Content>();
  return {
    version: builders.length,
    load(version) {
      const build = builders[version - 1];
      if (!build) throw new Error(`No content version ${version}`);
      if (!built.has(version)) built.set(version, build());
      return built.get(version) as Content;
    },
  };
}

export const noContent: ContentSource<null> = editions(() => null);
