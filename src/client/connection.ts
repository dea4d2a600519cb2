// Tells the player when a request does not get through. The page, and what they typed, stay put.
import { onRender, say } from './page.ts';

let retry: (() => void) | undefined;

export function clearTrouble(): void {
  retry = undefined;
  document.querySelector('#trouble')?.replaceChildren();
}

/** `what` names one of the texts that the page's #trouble carries. */
export function showTrouble(what: string, tryAgain?: () => void): void {
  retry = tryAgain;
  const trouble = document.querySelector('#trouble');
  const text = Object.assign(document.createElement('p'), { textContent: say(trouble, what) });
  const button = Object.assign(document.createElement('button'), {
    className: 'button',
    textContent: say(trouble, tryAgain ? 'retry' : 'dismiss'),
    onclick: tryAgain ?? clearTrouble,
  });
  trouble?.replaceChildren(text, button);
}

document.addEventListener('turbo:fetch-request-error', (event) => {
  if (!(event.target instanceof HTMLFormElement) || event.defaultPrevented) return;
  event.preventDefault();
  showTrouble('unsent');
});

addEventListener('online', () => retry?.());
onRender(clearTrouble);
