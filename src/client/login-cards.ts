// A card's QR code holds /join#CODE. This fills the code in and sends nothing, because some link
// previews run scripts, and a link should never change who is logged in.
import { say } from './page.ts';

function takeCode(): void {
  const form = document.querySelector('[data-join]');
  const field = form?.querySelector<HTMLInputElement>('#code');
  const code = /^#([\w-]{12,})$/.exec(location.hash)?.[1];
  if (!form || !field || !code) return;
  field.value = code;
  // Or Back would hand it to whoever comes next.
  history.replaceState(history.state, '', location.pathname + location.search);
  const prompt = document.querySelector('#join-prompt');
  prompt?.replaceChildren(say(prompt, 'scanned'));
  form.querySelector('button')?.focus();
}

document.addEventListener('turbo:load', takeCode);
addEventListener('hashchange', takeCode);

// Some browsers keep even a no-store page for Back, and it may be the last player's.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted || !document.querySelector('.masthead form')) return;
  document.body.replaceChildren();
  location.reload();
});
