import type { Coach } from '../../../engine/coach.ts';
import type { Mastermind } from '../rules.ts';
import { hint } from './hint.ts';
import { review } from './review.ts';

export const coach: Coach<Mastermind> = { version: 2, hint, review };
