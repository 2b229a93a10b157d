import { setTimeout as sleep } from 'node:timers/promises';
import { destination, pino, type Logger } from 'pino';

const MAX_UNWRITTEN_BYTES = 4 << 20;
const FLUSH_TIMEOUT_MS = 500;

export interface Logging {
  readonly logger: Logger;
  /** Resolves once the last lines are written, or after `FLUSH_TIMEOUT_MS`. Nothing is logged after it. */
  readonly finish: () => Promise<unknown>;
}

/** JSON lines on stdout. Lines that cannot be written are dropped, and never block or fill the server. */
export function createLogging(level: string): Logging {
  const output = destination({ fd: process.stdout.fd, sync: false, maxLength: MAX_UNWRITTEN_BYTES });
  output.on('error', () => undefined);
  // Otherwise pino blocks the exit until it has written every line.
  process.prependOnceListener('exit', () => output.destroy());
  const logger = pino({ level, base: null }, output);
  function finish(): Promise<unknown> {
    logger.level = 'silent';
    const closed = new Promise((resolve) => output.once('close', resolve));
    output.end();
    return Promise.race([closed, sleep(FLUSH_TIMEOUT_MS)]);
  }
  return { logger, finish };
}
