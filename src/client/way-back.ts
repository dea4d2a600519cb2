// A room's game whose round is over names the room in data-way-back. A tab that was following the
// room on this very page, and has slept or been reloaded, goes there. One that came by a link stays.
import { visit } from '@hotwired/turbo';
import { onRender } from './page.ts';

const KEY = 'following';
/** Whoever finishes last ends the round, and has this long to see how their game ended. */
const LINGER_MS = 2500;

let timer: number | undefined;
let isFirstPage = true;

function follow(): void {
  const { livePage, wayBack } = document.querySelector('main')?.dataset ?? {};
  if (livePage) sessionStorage.setItem(KEY, location.pathname);
  else if (!wayBack || sessionStorage.getItem(KEY) !== location.pathname)
    sessionStorage.removeItem(KEY);
  else {
    timer = setTimeout(() => visit(wayBack, { action: 'replace' }), isFirstPage ? 0 : LINGER_MS);
  }
}

onRender(() => {
  clearTimeout(timer);
  try {
    follow();
  } catch {
    // A browser may refuse storage. The page's own link still leads back.
  }
  isFirstPage = false;
});
