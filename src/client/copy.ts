// A [data-copy] button copies the field with that id. With JavaScript off it is not shown.

async function copy(button: HTMLElement, field: HTMLInputElement): Promise<void> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = 'Copied';
  } catch {
    // On plain HTTP there is no clipboard API, only its forerunner.
    button.textContent = document.execCommand('copy') ? 'Copied' : 'Copy it by hand';
  }
}

document.addEventListener('click', (event) => {
  const button = (event.target as Element).closest<HTMLElement>('[data-copy]');
  const field = document.querySelector<HTMLInputElement>(`[id="${button?.dataset.copy}"]`);
  if (button && field) void copy(button, field);
});

export {};
