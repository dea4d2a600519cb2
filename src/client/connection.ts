// Tells the player when a request does not get through. The page, and what they typed, stay put.
import { onRender, say } from './page.ts';

let retry: (() => void) | undefined;

export function clearTrouble(): void {
  retry = undefined;
  document.querySelector('#trouble')?.replaceChildren();
}

/** `what` and `label` name texts that the page carries, most of them on #trouble. */
export function showTrouble(what: string, tryAgain?: () => void, label = 'retry'): void {
  retry = tryAgain;
  const trouble = document.querySelector('#trouble');
  const wording = (name: string): string => say(document.querySelector(`[data-say-${name}]`), name);
  const text = Object.assign(document.createElement('p'), { textContent: wording(what) });
  const button = Object.assign(document.createElement('button'), {
    className: 'button',
    textContent: wording(tryAgain ? label : 'dismiss'),
    onclick: tryAgain ?? clearTrouble,
  });
  trouble?.replaceChildren(text, button);
}

document.addEventListener('turbo:fetch-request-error', (event) => {
  if (!(event.target instanceof HTMLFormElement) || event.defaultPrevented) return;
  event.preventDefault();
  showTrouble('unsent');
});

/** Sends again whatever is waiting for a connection. */
export function retryNow(): void {
  retry?.();
}

addEventListener('online', retryNow);
onRender(clearTrouble);
