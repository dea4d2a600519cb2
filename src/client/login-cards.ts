// The QR code of a card or a room holds /join#CODE. This fills the code in and sends nothing, because
// some link previews run scripts, and a link should never change who is logged in.
import { all, say } from './page.ts';

const ROOM_CODE_LENGTH = 6;

function takeCode(): void {
  const form = document.querySelector('[data-join]');
  const field = form?.querySelector<HTMLInputElement>('#code');
  const code = /^#([\w-]{6,})$/.exec(location.hash)?.[1];
  if (!form || !field || !code) return;
  field.value = code;
  // Or Back would hand it to whoever comes next.
  history.replaceState(history.state, '', location.pathname + location.search);
  const prompt = document.querySelector('#join-prompt');
  const name = form.querySelector<HTMLInputElement>('#name');
  const isRoom = code.length === ROOM_CODE_LENGTH;
  const asksName = isRoom && name !== null;
  for (const part of all('[data-for-cards], #name-hint')) part.hidden = isRoom;
  name?.parentElement?.toggleAttribute('hidden', !asksName);
  field.parentElement?.toggleAttribute('hidden', asksName);
  prompt?.replaceChildren(say(prompt, asksName ? 'room' : 'scanned'));
  (asksName ? name : form.querySelector('button'))?.focus();
}

document.addEventListener('turbo:load', takeCode);
addEventListener('hashchange', takeCode);

// Some browsers keep even a no-store page for Back, and it may be the last player's.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted || !document.querySelector('.masthead form')) return;
  document.body.replaceChildren();
  location.reload();
});
