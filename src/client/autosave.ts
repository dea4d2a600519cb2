// A [data-autosave] form of one text field is saved when typing pauses, and when the field is left.
// It goes round Turbo, which would draw the answer, and drop whatever else was on its way.
import { clearTrouble, showTrouble } from './connection.ts';

const PAUSE_MS = 600;
const FIELD = '[data-autosave] input[type="text"]';

/** The field that holds something unsaved. */
let unsaved: HTMLInputElement | undefined;
/** The server's reason for refusing what it holds. */
let refusal: Element | null = null;
let timer: number | undefined;
/** Saves go one at a time, so that the last is the one that stays. */
let saving = Promise.resolve();

/** Puts a reason beside the field as the server would, or with null takes it away. */
function explain(field: HTMLInputElement, reason: Element | null): void {
  const id = `${field.id}-error`;
  const shown = document.getElementById(id);
  if (shown === reason) return;
  shown?.remove();
  const others = field.getAttribute('aria-describedby')?.replace(id, '') ?? '';
  field.setAttribute('aria-describedby', `${others} ${reason ? id : ''}`.trim());
  if (!reason) return field.removeAttribute('aria-invalid');
  field.setAttribute('aria-invalid', 'true');
  field.after(reason);
}

async function send(): Promise<void> {
  const field = unsaved;
  if (!field?.form || !field.matches(FIELD) || !field.isConnected || refusal) return;
  const { value } = field;
  const body = new URLSearchParams({ [field.name]: value });
  const options = { method: 'POST', body, redirect: 'manual', keepalive: true } as const;
  const response = await fetch(field.form.action, options);
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  if (field.value !== value) return;
  refusal = page.getElementById(`${field.id}-error`);
  if (response.type !== 'opaqueredirect') return;
  unsaved = undefined;
  explain(field, null);
}

function save(): Promise<void> {
  clearTimeout(timer);
  // What could not be sent stays unsaved, which is reported when the field is left.
  return (saving = saving.then(send).catch(() => undefined));
}

async function saveAndReport(): Promise<void> {
  const value = unsaved?.value;
  await save();
  if (!unsaved?.isConnected) return clearTrouble();
  if (unsaved.value !== value) return;
  if (!refusal) return showTrouble('unsent', () => void saveAndReport());
  explain(unsaved, refusal);
  refusal.scrollIntoView({ block: 'nearest' });
}

document.addEventListener('input', (event) => {
  const field = event.target as HTMLInputElement;
  if (!field.matches(FIELD)) return;
  unsaved = field;
  refusal = null;
  clearTimeout(timer);
  timer = setTimeout(() => void save(), PAUSE_MS);
});

document.addEventListener('focusout', (event) => {
  if (event.target === unsaved) void saveAndReport();
});

// Any form waits for the save, which would otherwise seat a guest again just after they had left.
document.addEventListener(
  'submit',
  (event) => {
    if (!unsaved?.isConnected) return;
    event.preventDefault();
    void save().then(() => {
      unsaved = undefined;
      (event.target as HTMLFormElement).requestSubmit(event.submitter);
    });
  },
  { capture: true },
);

// A live refresh knows nothing of the refusal.
document.addEventListener('turbo:before-morph-element', (event) => {
  if (event.target === unsaved?.parentElement) event.preventDefault();
});
