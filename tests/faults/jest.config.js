import base from '../../jest.config.js';

export default {
  ...base,
  rootDir: '../..',
  roots: ['<rootDir>/tests/faults'],
  testPathIgnorePatterns: [],
  // Each file keeps the machine busy by itself.
  maxWorkers: 1,
  // So that a test which this machine cannot run is listed by name.
  verbose: true,
  testTimeout: 900_000,
};
