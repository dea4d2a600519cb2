// At a live table the server says only that something changed, and the page then fetches itself.
// While the stream is silent, as behind a proxy that buffers it, the page polls. A page in a room
// fetches its data-live-page instead, which leads to wherever the player now belongs. A page with
// data-refresh-in fetches itself after that many seconds, whether or not it has a stream.
import { visit } from '@hotwired/turbo';
import { retryNow } from './connection.ts';
import { isIdle } from './moves.ts';
import { onRender } from './page.ts';
import { forgetShown, isShown } from './shown.ts';

const BUSY_MS = 20;
const RETRY_MS = 3000;
const POLL_MS = 3000;
/** A server that has lost its power or its network refuses nothing. It only fails to answer. */
const ANSWER_DUE_MS = 5000;
/** The server sends one every 20 seconds. */
const HEARTBEAT_DUE_MS = 25_000;
/** A dead connection shows no error, only a heartbeat that does not come. */
const SILENCE_MS = 50_000;

let source: EventSource | undefined;
let watchdog: number | undefined;
let wakeUp: number | undefined;
let nextPoll: number | undefined;
/** Only a heartbeat ends polling, since a proxy may pass a stream's opening and hold the rest. */
let polling = false;
/** How many pages have come while this stream has said nothing at all. Null once it has. */
let overtaken: number | null = null;
let outOfDate = false;
let refreshing = false;
let renders = 0;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const isBusy = (): boolean => !isIdle() || document.querySelector('[aria-busy="true"]') !== null;

const livePage = (): string | undefined =>
  document.querySelector<HTMLElement>('[data-live-page]')?.dataset.livePage;

const isLive = (): boolean =>
  document.querySelector('[data-live]')
    ? source !== undefined
    : document.querySelector('[data-refresh-in]') !== null;

/** Only a page that people watch without touching has one. Any other tells them when they act. */
const cutOffWarning = (): HTMLElement | null => document.querySelector('#cut-off');
const setCutOff = (isCutOff: boolean): void =>
  void cutOffWarning()?.toggleAttribute('hidden', !isCutOff);

/** Fetched here and then handed to Turbo, which would leave the page if the request failed. */
async function fetchPage(): Promise<void> {
  const before = renders;
  // The server cannot see that its events are held back, so it is told, for its log.
  const headers = new Headers((overtaken ?? 0) >= 2 ? { 'Event-Stream': 'silent' } : {});
  // A game's query is a move in the making. A page whose query says what to show asks to keep it.
  const query = document.querySelector('[data-live-query]') ? location.search : '';
  const response = await fetch(livePage() ?? location.pathname + query, { headers });
  if (response.status >= 500) throw new Error('The server is busy');
  const responseHTML = await response.text();
  setCutOff(false);
  if (overtaken !== null) overtaken++;
  // A move or a link has overtaken this request, so its answer may be older than the page.
  if (isBusy() || renders !== before) outOfDate = true;
  else if (isLive() && !isShown(responseHTML)) {
    const options = {
      action: 'replace',
      response: { statusCode: response.status, redirected: false, responseHTML },
    } as const;
    visit(response.url, options);
  }
}

async function refresh(): Promise<void> {
  outOfDate = true;
  if (refreshing) return;
  refreshing = true;
  while (outOfDate && isLive()) {
    if (isBusy()) {
      await sleep(BUSY_MS);
      continue;
    }
    outOfDate = false;
    const overdue = setTimeout(() => setCutOff(true), ANSWER_DUE_MS);
    await fetchPage().catch(() => {
      outOfDate = true;
      setCutOff(true);
      return sleep(RETRY_MS);
    });
    clearTimeout(overdue);
  }
  refreshing = false;
}

function pollIn(ms: number): void {
  clearTimeout(nextPoll);
  nextPoll = setTimeout(() => {
    polling = true;
    pollIn(POLL_MS);
    void refresh();
  }, ms);
}

function reconnectIn(ms: number): void {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    disconnect();
    connect();
  }, ms);
}

function disconnect(): void {
  clearTimeout(watchdog);
  clearTimeout(nextPoll);
  source?.close();
  source = undefined;
}

/** Holds a stream open only while the page is on show: a browser has few connections to spare. */
function connect(): void {
  const path = document.querySelector<HTMLElement>('[data-live]')?.dataset.live;
  const url = path && !document.hidden ? new URL(path, location.href).href : undefined;
  if (source?.url === url) return;
  disconnect();
  if (!url) return;

  const opened = (source = new EventSource(url));
  reconnectIn(SILENCE_MS);
  overtaken = 0;
  pollIn(POLL_MS);
  opened.addEventListener('heartbeat', () => {
    polling = false;
    pollIn(HEARTBEAT_DUE_MS);
    reconnectIn(SILENCE_MS);
  });
  opened.onmessage = () => {
    overtaken = null;
    if (!polling) pollIn(HEARTBEAT_DUE_MS);
    // A move that is waiting to be sent again would hold the page back while the room went on.
    if (livePage()) retryNow();
    void refresh();
  };
  opened.onerror = () => {
    overtaken = null;
    // The browser retries a dropped stream itself, but not a refused one. Until then, poll.
    const isRefused = opened.readyState === EventSource.CLOSED;
    if (isRefused) reconnectIn(RETRY_MS);
    // A fetch tells a server that is down from a stream that was only cut.
    if (isRefused || cutOffWarning()) void refresh();
  };
}

document.addEventListener('visibilitychange', connect);
addEventListener('pagehide', disconnect);
addEventListener('pageshow', connect);
onRender(() => {
  renders++;
  connect();
  clearTimeout(wakeUp);
  const seconds = document.querySelector<HTMLElement>('[data-refresh-in]')?.dataset.refreshIn;
  if (!seconds) return;
  wakeUp = setTimeout(
    () => {
      // If this is a moment early, only drawing the page sets the next alarm.
      forgetShown();
      void refresh();
    },
    1000 * Number(seconds),
  );
});
