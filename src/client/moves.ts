// Sends moves through Turbo one at a time, each with the turn that the page before it gave, so that
// none is lost however fast they come.
import { clearTrouble, showTrouble } from './connection.ts';
import { addToDraft, draft, eraseLast, restoreDraft, setDraft, takeDraft } from './draft.ts';
import { drawStream } from './page.ts';
import { rememberShown } from './shown.ts';
import { isPaused, warnOfRepeat } from './slips.ts';

interface Move {
  action: string;
  text: string;
  /** Whether it came from the move field, and so goes back there if it is not played. */
  typed: boolean;
  /** If a second try is stale, the first must have been played after all. */
  retried?: boolean;
}

let queue: Move[] = [];
/** `sending` and `drawing` are the two halves of a move. `stalled` waits for another try. */
let phase: 'idle' | 'sending' | 'drawing' | 'stalled' = 'idle';
let lastStatus = 0;

// Outside the body, so that drawing the next page does not remove it.
const sender = Object.assign(document.createElement('form'), { method: 'post', hidden: true });

export function isIdle(): boolean {
  return phase === 'idle';
}

function hiddenField(name: string, value: string): HTMLInputElement {
  return Object.assign(document.createElement('input'), { type: 'hidden', name, value });
}

function sendNext(): void {
  // These buttons were pressed for the board as it was before.
  if (isPaused()) queue = queue.filter(({ typed }) => typed);
  const [move] = queue;
  const { status, turn = '' } = document.querySelector('main')?.dataset ?? {};
  if (!move || status !== 'playing' || !move.action.includes(location.pathname)) {
    queue = [];
    phase = 'idle';
    sender.remove();
    return;
  }
  phase = 'sending';
  sender.action = move.action;
  sender.replaceChildren(hiddenField('turn', turn), hiddenField('move', move.text));
  document.documentElement.append(sender);
  sender.requestSubmit();
}

function giveBack(move: Move | undefined): void {
  if (move?.typed && draft() === '') restoreDraft(move.text);
}

function stall(why: 'dropped' | 'busy'): void {
  phase = 'stalled';
  const [move] = queue;
  if (move) move.retried = true;
  giveBack(move);
  showTrouble(why, () => {
    if (draft() === move?.text) setDraft('');
    clearTrouble();
    sendNext();
  });
}

function submit(move: Move): void {
  if (phase === 'stalled') {
    queue = [];
    phase = 'idle';
    clearTrouble();
  }
  // A second press while the first is on its way is a slip of the finger.
  if (phase !== 'idle' && (move.text === '' || move.text === queue.at(-1)?.text)) return;
  queue.push(move);
  if (phase === 'idle') sendNext();
}

function answered(): void {
  const move = queue.shift();
  // Whatever was queued behind a stale move was chosen on a stale board too.
  if (lastStatus === 409) queue = [];
  const unplayed = lastStatus === 422 || (lastStatus === 409 && !move?.retried);
  // One character leaves nothing to mend, and would only spoil the next move that is typed.
  const spent = lastStatus === 422 && Array.from(move?.text.trim() ?? '').length <= 1;
  if (unplayed && !spent && queue.length === 0) giveBack(move);
  sendNext();
}

function showAnswer(stream: string): void {
  const template = new DOMParser().parseFromString(stream, 'text/html').querySelector('template');
  if (!template) return location.reload();
  // The player may have followed a link meanwhile.
  if (queue[0]?.action.includes(location.pathname)) {
    rememberShown(template.content);
    drawStream(template);
  }
  answered();
}

document.addEventListener(
  'submit',
  (event) => {
    const form = event.target as HTMLFormElement;
    const button = event.submitter as HTMLButtonElement | null;
    if (!form.matches('[data-moves]') || event.defaultPrevented) return;
    event.preventDefault();

    if (button?.name === 'add') addToDraft(button.value);
    else if (button?.name === 'erase') eraseLast();
    else if (button?.name === 'move') {
      if (!button.matches('[data-keeps-draft]')) setDraft('');
      submit({ action: form.action, text: button.value, typed: false });
    } else if (button?.formMethod !== 'get' && !warnOfRepeat()) {
      submit({ action: form.action, text: takeDraft(), typed: true });
    }
  },
  { capture: true },
);

sender.addEventListener('turbo:fetch-request-error', (event) => {
  event.preventDefault();
  stall('dropped');
});

sender.addEventListener('turbo:before-fetch-response', (event) => {
  const { statusCode, contentType, responseText } = event.detail.fetchResponse;
  lastStatus = statusCode;
  if (lastStatus >= 500 || lastStatus === 429) {
    event.preventDefault();
    return stall('busy');
  }
  phase = 'drawing';
  if (!contentType.includes('turbo-stream')) return;
  // Turbo would draw it a frame later, and then put the focus back, wherever the move had sent it.
  event.preventDefault();
  event.stopPropagation();
  responseText.then(showAnswer, () => stall('dropped'));
});

// Still "sending" here means that Turbo dropped the request, to follow a link or another form.
sender.addEventListener('turbo:submit-end', () => {
  if (phase !== 'sending') return;
  queue = [];
  sendNext();
});

// The server answers with a stream only if this is the script that it would send now.
sender.addEventListener('turbo:before-fetch-request', (event) => {
  Object.assign(event.detail.fetchOptions.headers ?? {}, {
    Script: new URL(import.meta.url).pathname,
  });
});

// A move that was played ends in a stream, or else a visit. One that was refused is only drawn.
document.addEventListener('turbo:render', () => {
  if (phase === 'drawing' && lastStatus >= 400) answered();
});
document.addEventListener('turbo:load', () => {
  if (phase === 'drawing') answered();
});
