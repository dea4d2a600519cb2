// A [data-full-screen] button fills the display, and a [data-stay-awake] page keeps it from sleeping.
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

document.addEventListener('visibilitychange', stayAwake);
onRender(() => {
  stayAwake();
  const button = document.querySelector('[data-full-screen]');
  button?.toggleAttribute('hidden', !document.fullscreenEnabled);
});
