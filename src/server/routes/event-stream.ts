import type { Response } from 'express';
import type { Subscriber } from '../events/broadcast.js';

const MAX_UNSENT_BYTES = 256 * 1024;
const STREAM_HEADERS = {
  'Content-Type': 'text/event-stream',
  // These keep compressing middleware and nginx from buffering events.
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
};

/** The headers go out with the first event, so until then the response can still become an error. */
export function createEventStream(
  response: Response,
  signal: AbortSignal,
  heartbeatSeconds = 15,
): Pick<Subscriber, 'send' | 'close'> {
  function write(chunk: string | Uint8Array): void {
    if (!response.writableEnded) response.write(chunk);
  }
  function open(): void {
    if (response.headersSent || signal.aborted) return;
    response.writeHead(200, STREAM_HEADERS);
    if (response.req.method === 'HEAD') return void response.end();
    write('retry: 1000\n');
    const heartbeat = setInterval(
      () => response.writableLength === 0 && write(': heartbeat\n\n'),
      heartbeatSeconds * 1000,
    ).unref();
    signal.addEventListener('abort', () => clearInterval(heartbeat));
  }
  return {
    send(chunks) {
      // A reader that has fallen behind is disconnected. It loses nothing, since it reconnects to a snapshot.
      if (response.writableLength > MAX_UNSENT_BYTES) return void response.destroy();
      open();
      chunks.forEach(write);
    },
    close() {
      open();
      response.end();
    },
  };
}
