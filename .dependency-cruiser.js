// Which way imports may run. docs/architecture.md draws it. Imports of types count too.

/** Each folder may import only those after it. */
const LAYERS = ['commands', 'features', 'web', 'core', 'games', 'content', 'engine'];
const folders = (names) => `^src/(${names.join('|')})/`;

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycle', 'Move what both need into a third file.', {}, { circular: true }),
    {
      ...forbid(
        'no-cycle-of-features',
        'Features use one another in one direction only.',
        { path: '^src/features/[^/]+$' },
        { circular: true, path: '^src/features/[^/]+$' },
      ),
      scope: 'folder',
    },
    ...LAYERS.slice(1).map((layer, index) =>
      forbid(
        `${layer}-imports-downwards`,
        'Imports run down the list of layers.',
        { path: folders([layer]) },
        { path: [folders(LAYERS.slice(0, index + 1)), '^src/(app|cli)\\.ts$'] },
      ),
    ),
    forbid(
      'features-through-their-index',
      'A feature’s index.ts is all that others may import.',
      { path: '^src/(features/[^/]+/|commands/|app)' },
      { path: '^src/features/', pathNot: ['^src/$1', '^src/features/[^/]+/index\\.ts$'] },
    ),
    forbid(
      'no-express-in-the-core',
      'The core knows nothing of HTTP.',
      { path: folders(['core', 'db']) },
      { path: 'node_modules/(@types/)?express' },
    ),
    forbid(
      'db-is-for-core-and-features',
      'Only services use the database.',
      { path: folders(['web', 'games', 'content', 'engine', 'client']) },
      { path: folders(['db']) },
    ),
    forbid(
      'db-and-client-stand-alone',
      'Neither knows anything of the layers.',
      { path: folders(['db', 'client']) },
      { path: folders(LAYERS) },
    ),
    forbid(
      'games-through-the-registry',
      'Nothing above the registry knows any one game.',
      { path: '^src/', pathNot: folders(['games']) },
      { path: '^src/games/[^/]+/' },
    ),
    forbid(
      'a-game-is-pure',
      'A game imports the engine and its own files. Its pack is passed in.',
      { path: '^src/games/([^/]+)/' },
      { pathNot: ['^src/games/$1/', '^src/engine/', 'node_modules/zod/'] },
    ),
    forbid(
      'the-engine-is-pure',
      'The engine does no I/O.',
      { path: folders(['engine']) },
      { pathNot: ['^src/engine/', 'node_modules/zod/', '^(node:)?crypto$'] },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^src/db/generated' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
