// Around a board, a hint button that has gone or a tab that says "Your turn" would tell how a playback
// ends. Until it does, copies from before the move stand in for whatever has changed.
import { onStep } from './page.ts';

const AROUND_THE_BOARD = ['.game-title', '#beside'];

let before: (HTMLElement | undefined)[] = [];
let titleBefore = '';
/** What the tab is really called, while it shows the title from before. */
let title: string | undefined;

export function showStandIns(): void {
  AROUND_THE_BOARD.forEach((selector, index) => {
    const [real, copy] = [document.querySelector(selector), before[index]];
    if (!real || !copy || real.textContent === copy.textContent) return;
    for (const each of [copy, ...copy.querySelectorAll('[id]')]) each.removeAttribute('id');
    copy.classList.add('stand-in');
    copy.setAttribute('aria-hidden', 'true');
    real.before(copy);
  });
  // Someone who is in another tab needs to be called back.
  if (document.hidden) return;
  title = document.title;
  document.title = titleBefore;
}

export function hideStandIns(): void {
  for (const copy of before) copy?.remove();
  if (title !== undefined) document.title = title;
  title = undefined;
}

onStep('before-render', () => {
  hideStandIns();
  titleBefore = document.title;
  before = AROUND_THE_BOARD.map(
    (selector) => document.querySelector(selector)?.cloneNode(true) as HTMLElement | undefined,
  );
});
