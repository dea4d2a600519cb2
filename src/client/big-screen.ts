// A [data-full-screen] button fills the display, and a [data-stay-awake] page keeps it from sleeping.
// The host's menu lies over the screen, and closes as any menu does.
import { onRender } from './page.ts';

let lock: Promise<WakeLockSentinel | null> | undefined;

function stayAwake(): void {
  // Browsers offer it only over HTTPS or at localhost, and drop it when the page is hidden.
  if (!('wakeLock' in navigator)) return;
  if (!document.hidden && document.querySelector('[data-stay-awake]')) {
    lock ??= navigator.wakeLock.request('screen').catch(() => null);
    return;
  }
  void lock?.then((held) => held?.release());
  lock = undefined;
}

document.addEventListener('click', (event) => {
  if (!(event.target as Element).closest('[data-full-screen]')) return;
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
});

const closeMenu = (): void => document.querySelector('#host-menu')?.removeAttribute('open');

document.addEventListener('click', ({ target }) => {
  if (!(target as Element).closest('#host-menu')) closeMenu();
});
document.addEventListener('keydown', ({ key }) => key === 'Escape' && closeMenu());
// It would cover the podium's Play again.
document.addEventListener('submit', ({ target }) => {
  if ((target as Element).closest('#end-match')) closeMenu();
});

document.addEventListener('visibilitychange', stayAwake);
onRender(() => {
  stayAwake();
  const button = document.querySelector('[data-full-screen]');
  button?.toggleAttribute('hidden', !document.fullscreenEnabled);
});
