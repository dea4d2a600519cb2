import type { Coach } from '../../../engine/coach.ts';
import type { Adagrams } from '../rules.ts';
import { hint } from './hint.ts';
import { faults } from './lesson.ts';
import { review } from './review.ts';

export const coach: Coach<Adagrams> = { version: 4, hint, review, faults };
