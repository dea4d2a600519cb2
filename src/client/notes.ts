// Changes a player's notes without asking the server, in the cookie that it reads them from
// (src/features/play/notes.ts). [data-notes] holds them, and each [data-note] button is one of them.
// The cookie is never read here: a script sees those of the address that was loaded whole, which may
// be another game's.
import { all, onRender } from './page.ts';
import { playSound } from './sound.ts';

const COOKIE_SECONDS = 30 * 86_400;

/** Notes made since the last form was sent, of which its answer may know nothing. */
let unsent: { holder: HTMLElement; notes: string } | undefined;

function show(holder: HTMLElement, notes: string): void {
  holder.dataset.notes = notes;
  for (const button of all('[data-note]', holder)) {
    const { note = '' } = button.dataset;
    const noted = notes.includes(note);
    button.setAttribute('aria-pressed', String(noted));
    const key = holder.querySelector(`[name="add"][value="${note}"]`);
    if (noted) key?.setAttribute('aria-describedby', 'noted');
    else key?.removeAttribute('aria-describedby');
  }
}

document.addEventListener('click', (event) => {
  const button = (event.target as Element).closest<HTMLButtonElement>('[data-note]');
  const holder = button?.closest<HTMLElement>('[data-notes]');
  if (!button || !holder) return;
  const [note, before] = [button.dataset.note ?? '', holder.dataset.notes ?? ''];
  const notes = before.includes(note) ? before.replace(note, '') : before + note;
  const path = new URL(button.formAction).pathname;
  document.cookie = `notes=${notes}; path=${path}; max-age=${notes ? COOKIE_SECONDS : 0}; samesite=lax`;
  unsent = { holder, notes };
  show(holder, notes);
  playSound('tap');
});

document.addEventListener('turbo:submit-start', () => (unsent = undefined));

onRender(() => {
  if (unsent?.holder.matches('[data-notes]')) show(unsent.holder, unsent.notes);
});
