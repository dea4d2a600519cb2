import type { GameDefinition } from '../../engine/definition.ts';
import { coach } from './coach/index.ts';
import { apply, fields } from './options.ts';
import { present, share } from './present.ts';
import { rules, type Hangman } from './rules.ts';

export const hangman: GameDefinition<Hangman> = {
  kind: 'hangman',
  name: 'Evil Hangman',
  tagline: 'Corner a word that keeps slipping away.',
  summary: [
    'Guess the word one letter at a time. Each wrong letter costs a life.',
    'Unless you play Honest, no word is chosen: the computer dodges among all that still fit.',
    'It never lies, so every answer leaves it less room. Fewer misses score more.',
  ],
  presetLabels: {
    evil: { name: 'Evil', blurb: 'Keeps as many words open as it can' },
    honest: { name: 'Honest', blurb: 'Picks one word and sticks to it' },
    diabolical: { name: 'Diabolical', blurb: 'Looks ahead to make you miss' },
  },
  dailyPar: 200,
  rules,
  options: { fields, apply },
  coach,
  present,
  share,
};
