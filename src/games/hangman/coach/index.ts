import type { Coach } from '../../../engine/coach.ts';
import type { Hangman } from '../rules.ts';
import { entryHint, entryReview } from './entry.ts';
import { hint } from './hint.ts';
import { faults } from './lesson.ts';
import { review } from './review.ts';

export const coach: Coach<Hangman> = {
  version: 4,
  faults,
  hint: (view, pack) => (view.entry ? entryHint : hint)(view, pack),
  review: (turns, final, pack) => (final.entry ? entryReview : review)(turns, final, pack),
};
