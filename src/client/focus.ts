// Keeps a player's place when the page changes around them.
import { onRender, onStep } from './page.ts';

let hadFocus = false;
let hadEnded = false;

onStep('before-render', () => {
  hadFocus = document.activeElement !== document.body;
  hadEnded = document.querySelector('#result') !== null;
});

onStep('morph', () => {
  const result = document.querySelector<HTMLElement>('#result');
  if (result && !hadEnded) {
    // Resign is at the foot of the page, and the reveal at its head.
    scrollTo({ top: 0 });
    result.focus({ preventScroll: true });
  } else if (hadFocus && document.activeElement === document.body) {
    // The control that had the focus is gone, so the focus goes to whatever comes next in the game.
    const next =
      document.querySelector<HTMLElement>('[data-next]') ??
      document.querySelector<HTMLElement>('#play');
    next?.focus({ preventScroll: true });
  }
});

// The server knows nothing of a fold that is open, an option that is picked, or the next move, which
// may be half typed by the time that the last is answered.
const PLAYERS_OWN: Record<string, string | undefined> = {
  open: 'details',
  selected: 'option',
  checked: '[type="radio"]',
  value: '[type="text"]:not([readonly])',
};
document.addEventListener('turbo:before-morph-attribute', (event) => {
  const holder = PLAYERS_OWN[event.detail.attributeName];
  if (holder && (event.target as Element).matches(holder)) event.preventDefault();
});

// A long list of moves follows the one on show, without scrolling the page.
onRender(() => {
  const step = document.querySelector<HTMLElement>('#steps [aria-current]');
  step?.closest('#steps')?.scrollTo({ top: step.offsetTop - 4 * step.offsetHeight });
});
