// A [data-copy] button copies the field with that id. A [data-share] button offers it to the device's
// share sheet, or else copies it. With JavaScript off neither is shown.
import { say } from './page.ts';

const COPIED_MS = 3000;

let reset: number | undefined;

/** Returns whether it could. If not, the field is left unfolded and selected. */
async function copyText(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // On plain HTTP there is no clipboard API, only its forerunner, which copies a selection on show.
    field.closest('details')?.toggleAttribute('open', true);
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

async function copy(button: HTMLElement, field: HTMLInputElement): Promise<void> {
  field.select();
  button.textContent = say(button, (await copyText(field)) ? 'copied' : 'failed');
}

/** Returns whether a sheet opened, whatever the player then did with it. */
async function openSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The player closed it, or tapped again while it was opening.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name);
  }
}

async function share(button: HTMLElement, field: HTMLInputElement): Promise<void> {
  if ((await openSheet(field.value)) || !(await copyText(field))) return;
  field.closest('details')?.removeAttribute('open');
  button.focus();
  button.textContent = say(button, 'copied');
  clearTimeout(reset);
  reset = setTimeout(() => (button.textContent = say(button, 'ready')), COPIED_MS);
}

document.addEventListener('click', (event) => {
  const button = (event.target as Element).closest<HTMLElement>('[data-copy], [data-share]');
  const id = button?.dataset.copy ?? button?.dataset.share;
  const field = document.querySelector<HTMLInputElement>(`[id="${id}"]`);
  if (button && field) void (button.dataset.share ? share : copy)(button, field);
});
