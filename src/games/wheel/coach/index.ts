import type { Coach } from '../../../engine/coach.ts';
import type { Wheel } from '../state.ts';
import { hint } from './hint.ts';
import { review } from './review.ts';

export const coach: Coach<Wheel> = { version: 3, hint, review };
