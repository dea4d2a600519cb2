import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// The direction of imports is checked apart, by .dependency-cruiser.js.
export default defineConfig(
  { ignores: ['dist', 'data', 'coverage', 'test-results', 'src/db/generated'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['{src,scripts,bench}/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/{engine,games}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'fetch', 'performance', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/db/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[property.name=/^.(query|execute)Raw/]',
          message: 'Raw SQL belongs in src/db, with a row type made from Prisma’s.',
        },
        {
          selector: 'MemberExpression[property.name="$transaction"]',
          message: 'Use the core’s `transaction`, which can announce what it changes.',
        },
      ],
    },
  },
  {
    files: ['tests/**/*.spec.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'route', message: 'Use the fixture `intercept`, which misses no request.' },
      ],
    },
  },
  { files: ['tests/**'], languageOptions: { globals: { ...globals.vitest, ...globals.browser } } },
);
