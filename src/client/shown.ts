// Remembers the page as the server last sent it. Drawing it again would wipe a refusal, or a choice
// that the player has made and not yet sent.

import { all } from './page.ts';

/** The time left until a deadline differs every second, though nothing has changed. */
const contentOf = (page: ParentNode): string =>
  all('main, #session-notice', page)
    .map(({ outerHTML }) => outerHTML)
    .join()
    .replace(/data-refresh-in="\d+"|data-countdown="\d+">[^<]*/g, '');

let drawn = '';
let shown = '';

export function isShown(html: string): boolean {
  return contentOf(new DOMParser().parseFromString(html, 'text/html').body) === shown;
}

/** For the answer to a move, which raises none of Turbo's events. */
export function rememberShown(page: ParentNode): void {
  shown = contentOf(page);
}

export function forgetShown(): void {
  shown = '';
}

document.addEventListener('turbo:before-render', (event) => {
  drawn = contentOf(event.detail.newBody);
});
// A refusal is drawn, but ends in no load.
document.addEventListener('turbo:load', () => (shown = drawn));
