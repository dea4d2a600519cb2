// A [data-countdown] counts down from that many milliseconds. At zero, the [data-waiting] around it
// gives way to the [data-ready] beside that. A room's has [data-ends], shows no hours, and is
// [data-urgent] for its last seconds.
import { all, onRender } from './page.ts';

const URGENT_SECONDS = 10;

const timers = new Map<HTMLElement, number>();

const twoDigits = (count: number): string => String(Math.floor(count)).padStart(2, '0');

function show(clock: HTMLElement, seconds: number): void {
  if (clock.dataset.ends) {
    clock.textContent = `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
    clock.toggleAttribute('data-urgent', seconds <= URGENT_SECONDS);
  } else
    clock.textContent = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
      .map(twoDigits)
      .join(':');
}

function tick(clock: HTMLElement, deadline: number): void {
  // Read afresh each time, because timers stop while a phone sleeps.
  const left = Math.max(0, deadline - Date.now());
  show(clock, Math.ceil(left / 1000));
  if (left > 0) {
    const timer = setTimeout(() => tick(clock, deadline), left % 1000 || 1000);
    timers.set(clock, timer);
    return;
  }
  const waiting = clock.closest('[data-waiting]');
  waiting?.toggleAttribute('hidden', true);
  waiting?.parentElement?.querySelector('[data-ready]')?.removeAttribute('hidden');
}

onRender(() => {
  for (const timer of timers.values()) clearTimeout(timer);
  timers.clear();
  for (const clock of all('[data-countdown]'))
    tick(clock, Date.now() + Number(clock.dataset.countdown));
});
