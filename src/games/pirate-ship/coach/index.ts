import type { Coach } from '../../../engine/coach.ts';
import type { PirateShip } from '../types.ts';
import { firingHint } from './firing.ts';
import { faults } from './lesson.ts';
import { placingHint } from './placing.ts';
import { review } from './review.ts';

export const coach: Coach<PirateShip> = {
  version: 3,
  faults,
  hint: (view) => (view.task === 'place' ? placingHint(view) : firingHint(view)),
  review,
};
