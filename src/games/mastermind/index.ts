import type { GameDefinition } from '../../engine/definition.ts';
import { msg } from '../../engine/message.ts';
import { coach } from './coach/index.ts';
import { drills } from './drills.ts';
import { present, presentRules, share } from './present.ts';
import { race } from './race.ts';
import { rules, type Mastermind } from './rules.ts';

export const mastermind: GameDefinition<Mastermind> = {
  kind: 'mastermind',
  name: msg('Mastermind'),
  tagline: msg('Crack the hidden code, one clue at a time.'),
  summary: [
    msg('The code is a row of digits from 0 to 7. Digits may repeat.'),
    msg(
      'A solid pin is a right digit in the right place. A ring is a right digit in the wrong place.',
    ),
    msg('Pins never say which digit earned them. Fewer guesses score more.'),
  ],
  presetLabels: {
    medium: { name: msg('Medium'), blurb: msg('4 digits, 10 guesses') },
    easy: { name: msg('Easy'), blurb: msg('3 digits, 10 guesses') },
    hard: { name: msg('Hard'), blurb: msg('5 digits, 10 guesses') },
    zen: { name: msg('Zen'), blurb: msg('5 digits, 100 guesses') },
    party: { name: msg('Party'), blurb: msg('One code for a whole room') },
  },
  dailyPar: 280,
  rules,
  race,
  coach,
  drills,
  present,
  presentRules,
  share,
};
