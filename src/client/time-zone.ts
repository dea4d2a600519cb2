import { visit } from '@hotwired/turbo';

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

document.addEventListener('turbo:before-fetch-request', (event) => {
  Object.assign(event.detail.fetchOptions.headers ?? {}, { 'Time-Zone': timeZone });
});

// A browser's own request carries no zone, so the server guessed the day. If it guessed wrong, ask again.
document.addEventListener(
  'turbo:load',
  () => {
    const guessed = document.querySelector<HTMLMetaElement>('meta[name="guessed-day"]')?.content;
    const now = new Date();
    const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
    if (guessed && !today.startsWith(guessed)) visit(location.href, { action: 'replace' });
  },
  { once: true },
);
