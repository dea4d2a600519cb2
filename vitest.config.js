import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // These need PostgreSQL: `npm run test:faults`.
    exclude: ['tests/faults/**'],
    globals: true,
    // A worker loads the app, Prisma and the word lists once, and keeps them for all of its files.
    isolate: false,
    restoreMocks: true,
    // Vite sets this to "/", and a Parlour that a test starts would take it for its own setting.
    env: { BASE_URL: '' },
    sequence: { hooks: 'list' },
    // Many tests wait on the disk, so no core is held back.
    maxWorkers: Math.min(4, availableParallelism()),
    // Every test here ends by itself; these only stop a hang, on however slow a machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    slowTestThreshold: 5000,
  },
});
