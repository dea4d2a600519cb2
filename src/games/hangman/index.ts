import type { GameDefinition } from '../../engine/definition.ts';
import { msg } from '../../engine/message.ts';
import { coach } from './coach/index.ts';
import { dailyConfig, parFor } from './daily.ts';
import { drills } from './drills.ts';
import { entries } from './entries.ts';
import { apply, fields } from './options.ts';
import { present, share } from './present.ts';
import { presentRules } from './present-rules.ts';
import { race } from './race.ts';
import { pastRules, rules, type Hangman } from './rules.ts';

export const hangman: GameDefinition<Hangman> = {
  kind: 'hangman',
  hasLanguage: true,
  name: msg('Evil Hangman'),
  tagline: msg('Corner a word that keeps slipping away.'),
  summary: [
    msg('Guess the word one letter at a time. Each wrong letter costs a life.'),
    msg('Unless you play Honest, no word is chosen: the computer dodges among all that still fit.'),
    msg('It never lies, so every answer leaves it less room. Fewer misses score more.'),
  ],
  presetLabels: {
    evil: { name: msg('Evil'), blurb: msg('Keeps as many words open as it can') },
    honest: {
      name: msg('Honest'),
      blurb: msg('Picks one word and sticks to it'),
      summary: [
        msg('Guess the word one letter at a time. Each wrong letter costs a life.'),
        msg('The word is chosen before your first guess, and never changes.'),
        msg('Fewer misses score more.'),
      ],
    },
    diabolical: { name: msg('Diabolical'), blurb: msg('Looks ahead to make you miss') },
  },
  gentlePicture: msg('Balloons'),
  dailyPar: 200,
  dailyConfig,
  parFor,
  rules,
  pastRules,
  options: { fields, apply },
  entries,
  race,
  coach,
  drills,
  present,
  presentRules,
  share,
};
