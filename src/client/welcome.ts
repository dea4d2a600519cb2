// The example that lies over a first game's board gets out of the way as soon as the player begins.

const COOKIE_SECONDS = 7 * 86_400;

/** For `src/features/play/example.ts`, so that a refresh does not unfold it again. */
function remember({ target }: Event): void {
  if (!(target as Element).matches('#example:not([open])')) return;
  document.cookie = `example=read; path=${location.pathname}; max-age=${COOKIE_SECONDS}; samesite=lax`;
}

function putAway(event: Event): void {
  const example = document.querySelector<HTMLDetailsElement>('#example[open]');
  const target = event.target as Element;
  if (!example || getComputedStyle(example).position !== 'absolute') return;
  const isPress = !(event instanceof KeyboardEvent);
  if (isPress ? !example.contains(target) : /^(\S|Escape)$/u.test(event.key)) example.open = false;
}

document.addEventListener('toggle', remember, { capture: true });
document.addEventListener('click', putAway);
document.addEventListener('keydown', putAway);

export {};
