import type { Coach } from '../../../engine/coach.ts';
import type { Adagrams } from '../rules.ts';
import { hint } from './hint.ts';
import { review } from './review.ts';

export const coach: Coach<Adagrams> = { version: 3, hint, review };
