// Tells the player when a request does not get through. The page, and what they typed, stay put.
import { onRender } from './page.ts';

let retry: (() => void) | undefined;

export function clearTrouble(): void {
  retry = undefined;
  document.querySelector('#trouble')?.replaceChildren();
}

export function showTrouble(message: string, tryAgain?: () => void): void {
  retry = tryAgain;
  const text = Object.assign(document.createElement('p'), { textContent: message });
  const button = Object.assign(document.createElement('button'), {
    className: 'button',
    textContent: tryAgain ? 'Try again' : 'Dismiss',
    onclick: tryAgain ?? clearTrouble,
  });
  document.querySelector('#trouble')?.replaceChildren(text, button);
}

document.addEventListener('turbo:fetch-request-error', (event) => {
  if (!(event.target instanceof HTMLFormElement) || event.defaultPrevented) return;
  event.preventDefault();
  showTrouble('The connection dropped, so that was not sent. Please try again.');
});

addEventListener('online', () => retry?.());
onRender(clearTrouble);
