// What a game needs for a party room.
import type { Random } from './chance.ts';
import type { Entry } from './entry.ts';
import type { Message, Name } from './message.ts';
import type { Pack } from './pack.ts';
import type { Result } from './result.ts';
import type { GameTypes } from './rules.ts';

/** Everyone plays the same deal alone, against a clock. */
export interface Race<T extends GameTypes> {
  /** What such games are filed under: a key of `presetLabels`. */
  preset: string;
  /** A game for one person, which a good player can finish in that time. */
  configFor(seconds: number, random: Random, pack: Pack): T['config'];
  /**
   * How much the player has found, from 0 to 1. Onlookers see it, so it spoils nothing. An ending
   * that shows the answer adds nothing to it.
   */
  progress(view: T['view'], pack: Pack): number;
  /** The model of `answer.ejs`: what there was to find, for a big screen. The game is over. */
  answer(view: T['view'], pack: Pack): object;
  /** The model of `recap.ejs`: how one player's finished game went, at a glance. */
  recap(view: T['view'], pack: Pack): object;
  /** For a game with no `entries`, in which one player can still set what the others must find. */
  secret?: { label: Message; hint: Message; read(text: string): Result<T['config']> };
}

/** A player or a team, in one seat of a show. */
export interface Contender {
  name: Name;
  /** Who plays for a team. */
  holder: Name | null;
  /** From the rounds before this one. Null for someone who has left. */
  total: number | null;
}

/**
 * People take turns in one game, which a big screen shows. Its rules have `passTurn`, and no seat's
 * view holds anything that the others may not see.
 */
export interface Show<T extends GameTypes> {
  preset: string;
  mostSeats: number;
  configFor(seats: number, entry: Entry | null, pack: Pack): T['config'];
  /** The `stage` of `stage.ejs`, from any seat's view. */
  stage(view: T['view'], contenders: readonly Contender[], pack: Pack): object;
}

/** The `progress` of a game that is not won. The last step is the hardest, so it keeps a fifth. */
export function shortOfWin(shareFound: number): number {
  return 0.8 * shareFound;
}
