// Lets a player type without first finding the field, while the focus is on the board or nowhere.
import { draft, eraseLast, moveField, setDraft } from './draft.ts';
import { all } from './page.ts';

document.addEventListener('keydown', (event) => {
  const target = event.target as HTMLElement;
  const field = moveField();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (target !== document.body && !target.closest('#play, [data-keys]')) return;
  // No move starts with a space, so in an empty field Space is still the board's.
  const leadingSpace = target === field && event.key === ' ' && draft() === '';
  if (target.matches('input:not([type="radio"]), select, textarea') && !leadingSpace) return;

  const key = all('[data-key]').find(({ dataset }) => dataset.key === event.key.toLowerCase());
  const onControl = target.matches('a, button, summary');
  const isCharacter = /^\S$/u.test(event.key);
  if (key && !(onControl && [' ', 'Enter'].includes(event.key))) {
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
  } else if (isCharacter) {
    // The character lands wherever the focus is when this handler ends.
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  } else if (event.key === 'Backspace') {
    eraseLast();
  } else if (event.key === 'Enter' && !onControl && draft() !== '') {
    field.form?.requestSubmit();
  }
});
