import type { GameDefinition } from '../../engine/definition.ts';
import { msg } from '../../engine/message.ts';
import { coach } from './coach/index.ts';
import { computer, players } from './computer.ts';
import { drills } from './drills.ts';
import { entries } from './entry.ts';
import { RESIGN_COMMAND } from './notation.ts';
import { apply, fields, seatPeople } from './options.ts';
import { present } from './present.ts';
import { ENTRY_SUMMARY } from './present-entry.ts';
import { presentRules } from './present-rules.ts';
import { race } from './race.ts';
import { pastRules, rules } from './rules.ts';
import { share } from './share.ts';
import { show, SHOW_SUMMARY } from './show.ts';
import { MOST_PLAYERS, type Wheel } from './state.ts';

export const wheel: GameDefinition<Wheel> = {
  kind: 'wheel',
  hasLanguage: true,
  name: msg('Wheel of Fortune'),
  moveNames: new Map([
    ['spin', msg('a spin')],
    ['pass', msg('a pass')],
  ]),
  tagline: msg('Spin for cash, call your letters and be first to the phrase.'),
  summary: [
    msg('Spin. On cash, call a letter, solve the phrase or pass. A vowel costs $250.'),
    msg('Each letter found pays the wedge, and you spin again. A miss ends your turn.'),
    msg('Bankrupt takes your money. Solve the phrase, or uncover its last letter, to win.'),
  ],
  presetLabels: {
    classic: { name: msg('Classic'), blurb: msg('Two computers that can’t solve') },
    amateur: { name: msg('Amateur'), blurb: msg('Two that solve late') },
    skilled: { name: msg('Skilled'), blurb: msg('Two that solve sooner') },
    expert: { name: msg('Expert'), blurb: msg('Two that solve soonest') },
    solo: { name: msg('Solo'), blurb: msg('Just you and the wheel') },
    list: {
      name: msg('Own words'),
      blurb: msg('Alone, on a word or phrase from a list'),
      summary: ENTRY_SUMMARY,
    },
    show: {
      name: msg('Show'),
      blurb: msg('In a party room, with the board on the big screen'),
      summary: SHOW_SUMMARY,
    },
  },
  dailyPar: 6000,
  rules,
  pastRules,
  resignCommand: RESIGN_COMMAND,
  fingerprint: (state) => state.phrase,
  options: { fields, apply },
  players,
  computer,
  table: { maxPeople: MOST_PLAYERS, seat: seatPeople },
  entries,
  race,
  show,
  coach,
  drills,
  present,
  presentRules,
  share,
};
