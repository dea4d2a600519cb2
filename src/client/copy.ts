// A [data-copy] button copies the field with that id. With JavaScript off it is not shown.
import { say } from './page.ts';

async function copy(button: HTMLElement, field: HTMLInputElement): Promise<void> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = say(button, 'copied');
  } catch {
    // On plain HTTP there is no clipboard API, only its forerunner.
    button.textContent = say(button, document.execCommand('copy') ? 'copied' : 'failed');
  }
}

document.addEventListener('click', (event) => {
  const button = (event.target as Element).closest<HTMLElement>('[data-copy]');
  const field = document.querySelector<HTMLInputElement>(`[id="${button?.dataset.copy}"]`);
  if (button && field) void copy(button, field);
});
