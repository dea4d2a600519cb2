// Plays a [data-playback] moment: each of its children is a frame, on show for its data-ms.
//
// The page is already as it will end. An element that looked otherwise on the way lists its looks in
// data-cues, between bars: the first is from before, and then one for each frame, blank for no change.
// The style sheet draws them from data-cue or --cue. So to skip is only to take those away.
//
// One that is "whole" keeps time with other people's screens, so it is never skipped.
import { draft, moveField } from './draft.ts';
import { onMoment } from './moments.ts';
import { all, onStep } from './page.ts';
import { playSound } from './sound.ts';
import { hideStandIns, showStandIns } from './stand-ins.ts';

let playing: { reel: HTMLElement; id: string; release: () => void } | undefined;
let timer: number | undefined;

function cue(element: HTMLElement, look: string, isNew: boolean): void {
  element.dataset.cue = look;
  element.style.setProperty('--cue', look);
  if (!isNew) return;
  // Laying it out in between starts its animation again.
  if (element.hasAttribute('data-fresh')) {
    element.removeAttribute('data-fresh');
    element.getBoundingClientRect();
  }
  element.toggleAttribute('data-fresh', true);
}

/** Lets the rest of the page, and any later moment, be seen. */
function release(): void {
  document.querySelector('main')?.removeAttribute('data-playing');
  hideStandIns();
  playing?.release();
}

function stop(): void {
  if (!playing) return;
  clearTimeout(timer);
  release();
  playing = undefined;
  for (const element of all('[data-cue]')) {
    element.removeAttribute('data-cue');
    element.removeAttribute('data-fresh');
    element.style.removeProperty('--cue');
  }
}

const isWhole = (reel: HTMLElement | undefined): boolean => reel?.dataset.playback === 'whole';

function skip(): void {
  if (!isWhole(playing?.reel)) stop();
}

function show(frames: HTMLElement[], now: number): void {
  const frame = frames[now];
  if (!frame) return stop();
  frames.forEach((each) => cue(each, each === frame ? 'now' : 'off', false));
  for (const element of all('[data-cues]')) {
    const looks = element.dataset.cues?.split('|') ?? [];
    cue(element, looks.slice(0, now + 2).findLast(Boolean) ?? '', Boolean(looks[now + 1]));
  }
  // The last frame is the page as it is, and lasts only so that its animations can finish.
  if (now === frames.length - 1) release();
  playSound(frame.dataset.sound ?? '');
  timer = setTimeout(() => show(frames, now + 1), Number(frame.dataset.ms));
}

onMoment((reel) => {
  // A replay has no status, and goes at its reader's pace.
  const main = reel.closest('[data-status], [data-on-air]')?.closest('main');
  if (!main || !reel.matches('[data-playback]')) return;
  stop();
  // The box that the move was typed in would lie over the news, and take the next move's keys.
  if (document.activeElement === moveField() && draft() === '')
    document.querySelector<HTMLElement>('#play')?.focus({ preventScroll: true });

  const frames = all(':scope > *', reel);
  if (!isWhole(reel) && matchMedia('(prefers-reduced-motion: reduce)').matches)
    return playSound(frames.find(({ dataset }) => 'outcome' in dataset)?.dataset.sound ?? '');
  return new Promise((resolve) => {
    playing = { reel, id: reel.id, release: resolve };
    main.toggleAttribute('data-playing', true);
    showStandIns();
    show(frames, 0);
  });
});

// A hint, or a table's refresh, draws the page again and must not cut a playback short.
document.addEventListener('turbo:before-morph-attribute', (event) => {
  const { attributeName } = event.detail;
  const isCued = attributeName === 'style' && (event.target as Element).matches('[data-cue]');
  if (isCued || ['data-cue', 'data-playing'].includes(attributeName)) event.preventDefault();
});
onStep('render', () => {
  if (!playing?.reel.isConnected || playing.reel.id !== playing.id) stop();
});

// Neither takes the press for itself, so a move both skips and is played.
addEventListener('keydown', (event) => {
  if (!event.repeat) skip();
});
addEventListener('click', (event) => {
  // The second half of a double tap is prevented.
  if (!event.defaultPrevented && !(event.target as Element).closest('[data-sound-switch]')) skip();
});
// A tap that only skips leaves the focus where it is, which may be on the result.
addEventListener('mousedown', (event) => {
  const target = event.target as Element;
  if (target.closest('[data-playing]') && !target.closest('a, button, input, summary'))
    event.preventDefault();
});
