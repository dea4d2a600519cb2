// Presses that were not meant as moves.
import { onDraft } from './draft.ts';

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 12;

/** A board draws a .pause when a late press would mean something new. The style sheet ends it. */
export function isPaused(): boolean {
  const pause = document.querySelector('.pause');
  return pause !== null && getComputedStyle(pause).visibility === 'visible';
}

let touching = false;
/** It may have been on something that has since gone, such as a sheet that lay over the board. */
let last: { click: MouseEvent; move?: string } | undefined;

function isSecondHalf(click: MouseEvent, move: string): boolean {
  // A press by the keyboard has a detail of 0.
  if (!last || click.detail === 0) return false;
  const { clientX, clientY, timeStamp } = last.click;
  // Not every phone counts taps.
  const quick = click.detail > 1 || (touching && click.timeStamp - timeStamp < DOUBLE_TAP_MS);
  const distance = Math.hypot(click.clientX - clientX, click.clientY - clientY);
  return quick && (move === last.move || distance < SAME_SPOT_PX);
}

document.addEventListener('pointerdown', (event) => (touching = event.pointerType === 'touch'));

// The answer to a double click's first half can arrive before its second, which would then count.
document.addEventListener('click', (click) => {
  const button = (click.target as Element).closest<HTMLButtonElement>('button[name="move"], #send');
  if (button && isSecondHalf(click, button.value)) click.preventDefault();
  last = { click, move: button?.value };
});

const repeatWarning = (): HTMLElement | null => document.querySelector('[data-tried]');
let drafted = '';

onDraft((characters) => {
  drafted = characters.join('');
  repeatWarning()?.toggleAttribute('hidden', true);
});

/** Shows the [data-tried] warning if it lists the draft. False if it is on show already. */
export function warnOfRepeat(): boolean {
  const warning = repeatWarning();
  if (!drafted || !warning?.hidden || !warning.dataset.tried?.split(' ').includes(drafted))
    return false;
  warning.hidden = false;
  warning.scrollIntoView({ block: 'nearest' });
  return true;
}
