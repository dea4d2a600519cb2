import type { GameDefinition } from '../../engine/definition.ts';
import { coach } from './coach/index.ts';
import { present, share } from './present.ts';
import { rules, type Mastermind } from './rules.ts';

export const mastermind: GameDefinition<Mastermind> = {
  kind: 'mastermind',
  name: 'Mastermind',
  tagline: 'Crack the hidden code, one clue at a time.',
  summary: [
    'The code is a row of digits from 0 to 7. Digits may repeat.',
    'A solid pin is a right digit in the right place. A ring is a right digit in the wrong place.',
    'Pins never say which digit earned them. Fewer guesses score more.',
  ],
  presetLabels: {
    medium: { name: 'Medium', blurb: '4 digits, 10 guesses' },
    easy: { name: 'Easy', blurb: '3 digits, 10 guesses' },
    hard: { name: 'Hard', blurb: '5 digits, 10 guesses' },
    zen: { name: 'Zen', blurb: '5 digits, 100 guesses' },
  },
  dailyPar: 280,
  rules,
  coach,
  present,
  share,
};
