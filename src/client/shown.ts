// Remembers the page as the server last sent it. Drawing it again would wipe a refusal, or a choice
// that the player has made and not yet sent.

/** The time left until a deadline differs every second, though nothing has changed. */
const contentOf = (body: HTMLElement): string =>
  body.innerHTML.replace(/data-refresh-in="\d+"|data-countdown="\d+">[^<]*/g, '');

let drawn = '';
let shown = '';

export function isShown(html: string): boolean {
  return contentOf(new DOMParser().parseFromString(html, 'text/html').body) === shown;
}

export function forgetShown(): void {
  shown = '';
}

document.addEventListener('turbo:before-render', (event) => {
  drawn = contentOf(event.detail.newBody);
});
// A refusal is drawn, but ends in no load.
document.addEventListener('turbo:load', () => (shown = drawn));
