import type { Coach } from '../../../engine/coach.ts';
import type { Wheel } from '../state.ts';
import { entryHint, entryReview } from './entry.ts';
import { hint } from './hint.ts';
import { faults } from './lesson.ts';
import { review } from './review.ts';

export const coach: Coach<Wheel> = {
  version: 5,
  faults,
  hint: (view, pack) => (view.entry ? entryHint : hint)(view, pack),
  review: (turns, final, pack) => (final.entry ? entryReview : review)(turns, final, pack),
};
