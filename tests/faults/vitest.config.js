import base from '../../vitest.config.js';

export default {
  test: {
    ...base.test,
    include: ['tests/faults/*.test.ts'],
    exclude: [],
    // Each file runs several busy processes of its own.
    maxWorkers: 2,
    // So that a test which this machine cannot run is listed by name.
    reporters: 'verbose',
    testTimeout: 1_800_000,
    hookTimeout: 1_800_000,
  },
};
