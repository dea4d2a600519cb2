import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Imports run one way: web → services → games → engine, and only services use db. */
const forbidImports = (message, ...patterns) => ({
  '@typescript-eslint/no-restricted-imports': [
    'error',
    { patterns: patterns.map((pattern) => ({ message, ...pattern })) },
  ],
});
const folders = (...names) => ({ regex: `^(\\.\\./)+(${names.join('|')})/` });
const packagesExcept = (...names) => ({ regex: `^(?!\\.|(${names.join('|')})$)` });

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
    files: ['src/engine/**'],
    rules: forbidImports(
      'The engine knows no game and does no I/O.',
      { regex: '^\\.\\./' },
      packagesExcept('zod', 'node:crypto'),
    ),
  },
  // A game's own folder, and then the folders inside it.
  ['src/games/*/*', 'src/games/*/*/*'].map((files, depth) => ({
    files: [files],
    rules: forbidImports(
      'A game imports the engine and its own files. Content is passed in.',
      { regex: `^(\\.\\./){${depth + 1}}(?!\\.\\./(engine|content)/)` },
      { ...folders('content'), allowTypeImports: true },
      packagesExcept('zod'),
    ),
  })),
  {
    files: ['src/content/**', 'src/games/*.ts'],
    rules: forbidImports('This layer sits below the services.', folders('web', 'services', 'db')),
  },
  {
    files: ['src/db/**'],
    rules: forbidImports('db sits below the services.', folders('web', 'services', 'games')),
  },
  {
    files: ['src/services/**'],
    rules: forbidImports('Services know neither HTTP nor any one game.', folders('web'), {
      regex: '/games/[^/]+/',
    }),
  },
  {
    files: ['src/web/**'],
    rules: forbidImports('Routes go through services, and know no one game.', folders('db'), {
      regex: '/games/[^/]+/',
    }),
  },
  { files: ['tests/**'], languageOptions: { globals: { ...globals.vitest, ...globals.browser } } },
);
