import base from '../../jest.config.js';

export default {
  ...base,
  rootDir: '../..',
  roots: ['<rootDir>/tests/faults'],
  testPathIgnorePatterns: [],
  // Each file runs several busy processes of its own.
  maxWorkers: 2,
  // So that a test which this machine cannot run is listed by name.
  verbose: true,
  testTimeout: 1_800_000,
};
