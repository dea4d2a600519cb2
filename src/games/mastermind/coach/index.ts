import type { Coach } from '../../../engine/coach.ts';
import type { Mastermind } from '../rules.ts';
import { hint } from './hint.ts';
import { faults } from './lesson.ts';
import { review } from './review.ts';

export const coach: Coach<Mastermind> = { version: 3, hint, review, faults };
