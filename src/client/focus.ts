// Keeps a player's place when the page changes around them.
import { onRender } from './page.ts';

let hadFocus = false;
let hadEnded = false;

document.addEventListener('turbo:before-render', () => {
  hadFocus = document.activeElement !== document.body;
  hadEnded = document.querySelector('#result') !== null;
});

document.addEventListener('turbo:morph', () => {
  const result = document.querySelector<HTMLElement>('#result');
  if (result && !hadEnded) {
    result.focus();
  } else if (hadFocus && document.activeElement === document.body) {
    // The control that had the focus is gone, so the focus goes to whatever comes next in the game.
    const next =
      document.querySelector<HTMLElement>('[data-next]') ??
      document.querySelector<HTMLElement>('#play');
    next?.focus({ preventScroll: true });
  }
});

// Whether a fold is open is the player's choice, of which the server knows nothing.
document.addEventListener('turbo:before-morph-attribute', (event) => {
  if (event.target instanceof HTMLDetailsElement && event.detail.attributeName === 'open')
    event.preventDefault();
});

// A long list of moves follows the one on show, without scrolling the page.
onRender(() => {
  const step = document.querySelector<HTMLElement>('#steps [aria-current]');
  step?.closest('#steps')?.scrollTo({ top: step.offsetTop - 4 * step.offsetHeight });
});
