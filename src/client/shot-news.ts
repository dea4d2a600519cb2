// In Pirate Ship, the words that tell of a shot are not seen until it has landed. A screen reader
// hears them at once.
import { onMoment } from './moments.ts';
import { all } from './page.ts';

/** The style sheet lands a shot in this time. */
const LANDING_MS = 220;

onMoment((shot) => {
  if (!shot.matches('.ps-shot') || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const ms = Number(shot.dataset.momentAt) + LANDING_MS;
  const afloat =
    shot.dataset.moment === 'crash' ? all('h2 small', shot.closest('.ps-side') ?? shot) : [];
  for (const words of [...all('#status, .ps-voice q'), ...afloat])
    words.animate({ color: ['transparent', 'transparent'] }, ms);
});
