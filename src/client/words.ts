// Opens a word's meaning in a sheet over the page, so that the game and its draft stay as they are.
import { closeOnBack, dropEntry } from './back.ts';
import { showTrouble } from './connection.ts';
import { onRender } from './page.ts';

const sheet = Object.assign(document.createElement('dialog'), { className: 'word-sheet' });
sheet.setAttribute('aria-labelledby', 'meaning-of');
sheet.setAttribute('aria-describedby', 'meaning-text');
// Turbo leaves it alone when it changes the page in place.
sheet.toggleAttribute('data-turbo-permanent', true);

/** The path of the page that it lies over. */
let over = '';

const wordAt = ({ target }: Event): HTMLAnchorElement | null =>
  (target as Element).closest('a.word');

function show(): void {
  sheet.close();
  document.body.append(sheet);
  sheet.showModal();
  sheet.querySelector('h1')?.focus();
}

async function open(href: string): Promise<void> {
  over = location.pathname;
  const html = await (await fetch(href)).text();
  const meaning = new DOMParser().parseFromString(html, 'text/html').querySelector('.meaning');
  if (!meaning) throw new Error('The answer holds no meaning');
  if (over !== location.pathname) return;
  meaning.querySelector('form')?.removeAttribute('hidden');
  sheet.replaceChildren(meaning);
  closeOnBack(() => sheet.close());
  show();
}

document.addEventListener('click', (event) => {
  // The sheet has no padding, so this is its backdrop. A double tap's second half lands there too.
  if (event.target === sheet && event.detail < 2) sheet.close();
  const link = wordAt(event);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  open(link.href).catch(() => showTrouble('unsent'));
});

// A tap must not take the focus, or afterwards Enter would open the word again and not send the move.
document.addEventListener('mousedown', (event) => {
  if (wordAt(event)) event.preventDefault();
});

// While it is open, the game hears no keys. The browser still acts on Tab, Enter and Escape.
for (const type of ['keydown', 'paste']) {
  addEventListener(type, (event) => sheet.open && event.stopPropagation(), { capture: true });
}

sheet.addEventListener('close', () => {
  if (sheet.open) return;
  sheet.remove();
  dropEntry();
  // Whatever had the focus may have gone meanwhile, or the game may have ended.
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>('#result, #play')?.focus({ preventScroll: true });
});

onRender(() => {
  if (over !== location.pathname) sheet.close();
  else if (sheet.open && !sheet.contains(document.activeElement)) show();
});
