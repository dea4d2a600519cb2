// A [data-countdown] counts down from that many milliseconds. At zero, the [data-waiting] around it
// gives way to the [data-ready] beside that.
import { onRender } from './page.ts';

let timer: number | undefined;

const twoDigits = (count: number): string => String(Math.floor(count)).padStart(2, '0');

function tick(clock: HTMLElement, deadline: number): void {
  // Read afresh each time, because timers stop while a phone sleeps.
  const left = deadline - Date.now();
  if (left <= 0) {
    const waiting = clock.closest('[data-waiting]');
    waiting?.toggleAttribute('hidden', true);
    waiting?.parentElement?.querySelector('[data-ready]')?.removeAttribute('hidden');
    return;
  }
  const seconds = Math.ceil(left / 1000);
  clock.textContent = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(twoDigits).join(':');
  timer = setTimeout(() => tick(clock, deadline), left % 1000 || 1000);
}

onRender(() => {
  clearTimeout(timer);
  const clock = document.querySelector<HTMLElement>('[data-countdown]');
  if (clock) tick(clock, Date.now() + Number(clock.dataset.countdown));
});
