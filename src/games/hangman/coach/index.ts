import type { Coach } from '../../../engine/coach.ts';
import type { Hangman } from '../rules.ts';
import { hint } from './hint.ts';
import { review } from './review.ts';

export const coach: Coach<Hangman> = { version: 3, hint, review };
