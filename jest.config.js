import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  // These need PostgreSQL and a few minutes: `npm run test:faults`.
  testPathIgnorePatterns: ['<rootDir>/tests/faults/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  // Many tests wait on the disk, so no core is held back.
  maxWorkers: Math.min(4, availableParallelism()),
  workerIdleMemoryLimit: '1GB',
  // Every test here ends by itself; this only stops a hang, on however slow a machine.
  testTimeout: 120_000,
};
