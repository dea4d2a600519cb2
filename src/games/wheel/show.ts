import { msg } from '../../engine/message.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Show } from '../../engine/party.ts';
import { presentStage } from './present-stage.ts';
import { MOST_PLAYERS, type Wheel } from './state.ts';

export const SHOW_SUMMARY: GameDefinition['summary'] = [
  msg('Spin. On cash, call a letter, solve the phrase or pass, before your clock runs out.'),
  msg('Each letter found pays the wedge, and you spin again. A miss ends your turn.'),
  msg('Whoever solves it keeps their money and wins $1,000 more. The others keep half of theirs.'),
];

export const show: Show<Wheel> = {
  preset: 'show',
  mostSeats: MOST_PLAYERS,
  configFor: (seats, entry) => ({
    humans: seats,
    computers: 0,
    difficulty: '5',
    show: true,
    ...(entry && { entry: { text: entry.text, clue: entry.clue } }),
  }),
  stage: presentStage,
};
