// Lets a player type without first finding the field, while the focus is on the board or nowhere.
import { addToDraft, draft, eraseLast, moveField, setDraft } from './draft.ts';
import { withoutAccents } from './letters.ts';
import { all, onStep } from './page.ts';

const isOnBoard = (target: Element): boolean =>
  target === document.body || target.closest('#play, [data-keys]') !== null;
const isField = (target: Element): boolean =>
  target.matches('input:not([type="radio"]), select, textarea');

/** A key inside a fold counts only while that is open. */
const liveKeys = (): HTMLElement[] => all('[data-key]:not(details:not([open]) > :not(summary) *)');

/** An accented letter with no key of its own presses its plain letter's. */
function keyFor(typed: string): HTMLElement | undefined {
  const named = (name: string): HTMLElement | undefined =>
    liveKeys().find(({ dataset }) => dataset.key === name.toLowerCase());
  return named(typed.normalize()) ?? named(withoutAccents(typed));
}

function fitsSlots(field: HTMLInputElement, character: string): boolean {
  const letters = document.querySelector('[data-rack]') ? /^[\p{sc=Latin}\d]$/u : /^[a-z\d]$/i;
  const shown = field.inputMode === 'numeric' ? /^\d$/ : letters;
  return shown.test(character) && document.querySelector('[data-slot]') !== null;
}

/** Whether it was typing that opened a board's hidden field, and not Tab. */
let borrowed = false;

/** What is being typed or pasted lands wherever the focus is when its handler ends. */
function goTo(field: HTMLInputElement): void {
  field.closest('details')?.toggleAttribute('open', true);
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
  borrowed = field.closest('.board-field') !== null;
}

/** Whether a dead key opened the empty field, since only a field can put its letter together. */
let composing = false;

/** The letter then presses its key, as it would have on a keyboard that has it. */
function finishComposing(event: Event): void {
  if (!composing || (event as InputEvent).isComposing) return;
  composing = false;
  const key = keyFor(draft());
  if (!key) return;
  setDraft('');
  document.querySelector<HTMLElement>('#play')?.focus({ preventScroll: true });
  key.click();
}

document.addEventListener('input', finishComposing);
document.addEventListener('compositionend', finishComposing);
document.addEventListener('focusin', () => (borrowed = composing = false));

// Left open, the field would hide the status line, which tells what its move did.
onStep('load', () => {
  if (borrowed && draft() === '')
    document.querySelector<HTMLElement>('#play')?.focus({ preventScroll: true });
});

document.addEventListener('keydown', (event) => {
  const target = event.target as HTMLElement;
  const field = moveField();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (!isOnBoard(target)) return;
  // A stray letter brings out a board's hidden field, and this puts it away.
  if (event.key === 'Escape' && target.matches('.board-field input'))
    document.querySelector<HTMLElement>('#play')?.focus({ preventScroll: true });
  // No move starts with a space, so in an empty field Space is still the board's.
  const leadingSpace = target === field && event.key === ' ' && draft() === '';
  if (isField(target) && !leadingSpace) return;

  const key = keyFor(event.key);
  const onControl = target.matches('a, button, summary');
  const isCharacter = /^\S$/u.test(event.key);
  // A spent key keeps the focus, and has no use for Space or Enter.
  const pressesIt = onControl && !target.matches('[aria-disabled="true"]');
  if (key && !(pressesIt && [' ', 'Enter'].includes(event.key))) {
    event.preventDefault();
    if (!event.repeat) key.click();
  } else if (!field) {
    return;
  } else if (isCharacter && document.querySelector('[data-one-key]')) {
    // The server says what is wrong with it.
    event.preventDefault();
    if (event.repeat) return;
    setDraft(event.key);
    field.form?.requestSubmit();
  } else if (fitsSlots(field, event.key)) {
    event.preventDefault();
    // Enter must now send the move, and not press whatever had the focus.
    document.querySelector<HTMLElement>('#play')?.focus({ preventScroll: true });
    addToDraft(event.key);
  } else if (isCharacter || event.key === 'Dead') {
    goTo(field);
    composing = event.key === 'Dead' && draft() === '';
  } else if (event.key === 'Backspace') {
    eraseLast();
  } else if (event.key === 'Enter' && !onControl && draft() !== '') {
    field.form?.requestSubmit();
  }
});

document.addEventListener('paste', (event) => {
  const [target, field] = [document.activeElement ?? document.body, moveField()];
  if (!field || !isOnBoard(target) || isField(target)) return;
  event.preventDefault();
  const text = event.clipboardData?.getData('text') ?? '';
  const characters = [...text.normalize().replace(/[\s,]/g, '')];
  const slots = all('[data-slot]').length;
  if (characters.length > slots || !characters.every((each) => fitsSlots(field, each))) {
    setDraft(draft() + text);
    goTo(field);
  } else if (characters.length > 0) {
    // What has no room after the draft is a whole move, and takes its place.
    setDraft((draft().length + characters.length > slots ? '' : draft()) + characters.join(''));
    document.querySelector<HTMLElement>('#play')?.focus({ preventScroll: true });
  }
});
