// The move that is being typed or tapped together. It lives in the move field, and slots on the
// board mirror it.
import { inCapitals } from './letters.ts';
import { all, onRender } from './page.ts';
import { playSound } from './sound.ts';

export function moveField(): HTMLInputElement | null {
  return document.querySelector('#move');
}

export function draft(): string {
  return moveField()?.value ?? '';
}

/** Once the player starts on another move, what was said against the last no longer holds. */
function clearRefusal(): void {
  document.querySelector('#move-error')?.replaceChildren();
  document.querySelector('.overlay.warning')?.removeAttribute('open');
  moveField()?.removeAttribute('aria-invalid');
}

export function setDraft(text: string): void {
  clearRefusal();
  restoreDraft(text);
}

/** Puts back a move that was not played, and leaves the reason on show. */
export function restoreDraft(text: string): void {
  const field = moveField();
  if (!field) return;
  field.value = text;
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Once the board's slots are full, a further key does nothing. */
export function addToDraft(character: string): void {
  const slots = all('[data-slot]');
  if (slots.length > 0 && slots.every((slot) => slot.dataset.value)) return;
  setDraft(draft() + character);
  playSound('tap');
}

/** Empties the draft to send it. Slots keep it as data-sent, to show until the answer is drawn. */
export function takeDraft(): string {
  const text = draft();
  for (const slot of all('[data-slot]')) slot.dataset.sent = slot.dataset.value;
  setDraft('');
  return text;
}

export function eraseLast(): void {
  setDraft(Array.from(draft().normalize()).slice(0, -1).join(''));
}

/** Each script's digits run from 0 to 9 in Unicode, and one script's may follow another's. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Calls back with the draft's letters and digits, in upper case, whenever they may have changed. */
export function onDraft(callback: (characters: string[]) => void): void {
  const tell = (): void =>
    callback(
      inCapitals(
        draft()
          .normalize('NFKC')
          .replace(/\p{Nd}/gu, plainDigit),
      ).match(/[A-ZÀ-ÖØ-ɏ\d]/g) ?? [],
    );
  document.addEventListener('input', tell);
  onRender(tell);
}

onDraft((characters) => {
  all('[data-slot]').forEach((slot, index) => {
    slot.textContent = slot.dataset.value = characters[index] ?? '';
    if (characters.length > 0) delete slot.dataset.sent;
  });
});

document.addEventListener('input', (event) => {
  if (event.isTrusted && event.target === moveField()) clearRefusal();
});

// A click on a key must not take the focus, or Enter would press it again and not send the move.
document.addEventListener('mousedown', (event) => {
  if ((event.target as Element).closest('[form="typed"][formmethod="get"], summary.key'))
    event.preventDefault();
});
