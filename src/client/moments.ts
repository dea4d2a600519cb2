// A [data-moment] that a move has just brought to the page is marked [data-fresh], for the style sheet
// to animate, and its sound is played. One that came with the page is not, so a refresh replays nothing.
import { all, onStep } from './page.ts';
import { playSound } from './sound.ts';

const keyOf = ({ id, dataset }: HTMLElement): string => `${id} ${dataset.moment}`;

let before = new Set<string>();
type Listener = (element: HTMLElement) => Promise<void> | void;
const listeners: Listener[] = [];

/**
 * Calls back with each moment as it arrives, before it is painted. If that gives a promise, the
 * moments further down the page wait for it.
 */
export function onMoment(callback: Listener): void {
  listeners.push(callback);
}

function begin([element, ...later]: HTMLElement[]): void {
  if (!element) return;
  const { moment = '', momentAt = 0 } = element.dataset;
  const key = keyOf(element);
  element.toggleAttribute('data-fresh', true);
  setTimeout(() => {
    if (element.isConnected && keyOf(element) === key) playSound(moment);
  }, Number(momentAt));
  const waits = listeners.flatMap((listener) => listener(element) ?? []);
  if (waits.length === 0) begin(later);
  else void Promise.all(waits).then(() => begin(later));
}

onStep('before-render', () => {
  before = new Set(all('[data-moment]').map(keyOf));
});

// Someone else's move, or a hint, must not cut a moment short.
document.addEventListener('turbo:before-morph-attribute', (event) => {
  if (event.detail.attributeName === 'data-fresh') event.preventDefault();
});

onStep('morph', () => {
  for (const past of all('[data-fresh]:not([data-moment])')) past.removeAttribute('data-fresh');
  begin(all('[data-moment]').filter((element) => !before.has(keyOf(element))));
});
