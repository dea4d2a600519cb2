// A hint or a notice lies over a game's page. Each is a <details>, which closes without this script.
import { all } from './page.ts';

document.addEventListener(
  'toggle',
  ({ target }) => {
    if (!(target instanceof HTMLDetailsElement) || target.open) return;
    if (!target.matches('.overlay')) return;
    if (document.activeElement === document.body || target.contains(document.activeElement))
      document.querySelector<HTMLElement>('#play')?.focus({ preventScroll: true });
    // Or the next notice would be drawn into this closed one.
    if (target.matches('.warning')) target.remove();
  },
  { capture: true },
);

document.addEventListener('keydown', ({ key }) => {
  if (key !== 'Escape') return;
  for (const overlay of all<HTMLDetailsElement>('.overlay')) overlay.open = false;
});

document.addEventListener('click', (event) => {
  const hint = document.querySelector<HTMLDetailsElement>('#coach details');
  if (!hint || !(event.target as Element).closest('#hint-again')) return;
  event.preventDefault();
  hint.open = true;
  hint.querySelector('summary')?.focus();
});
