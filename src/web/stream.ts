import type { Response } from 'express';
import type { Listener } from '../core/streams.ts';

/** Well inside the 55 seconds after which the strictest platforms cut a silent response. */
const HEARTBEAT_MS = 20_000;
const RECONNECT_MS = 1000;
const CHANGED = 'data: changed\n\n';

/**
 * Answers with server-sent events that say only "changed". `watch` returns the way to stop. Changes
 * that come within `gapMs` of an event are told together, once that has passed.
 */
export function openStream(
  res: Response,
  watch: (listener: Listener) => () => void,
  gapMs = 0,
): void {
  if (res.closed) return;
  let gap: NodeJS.Timeout | undefined;
  let untold = false;
  function changed(): void {
    untold = gap !== undefined;
    if (untold) return;
    res.write(CHANGED);
    if (gapMs === 0) return;
    gap = setTimeout(() => {
      gap = undefined;
      if (untold) changed();
    }, gapMs);
  }
  const stopWatching = watch({ changed, end: () => res.end() });
  const heartbeat = setInterval(() => res.write('event: heartbeat\ndata:\n\n'), HEARTBEAT_MS);
  const stop = (): void => {
    clearInterval(heartbeat);
    clearTimeout(gap);
    stopWatching();
  };
  res.once('close', stop).once('prefinish', stop);

  res.writeHead(200, {
    'Content-Type': 'text/event-stream',
    'Cache-Control': 'no-store, no-transform',
    // Without this, nginx holds events back to fill its buffer.
    'X-Accel-Buffering': 'no',
    Connection: 'close',
  });
  // Something may have changed since the page was drawn, or while the connection was down.
  res.write(`retry: ${RECONNECT_MS}\n\n${CHANGED}`);
}
