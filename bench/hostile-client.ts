// Runs one hostile client in a separate process: node hostile-client.js URL NAME SECONDS
import { setTimeout as sleep } from 'node:timers/promises';
import { HOSTILE_CLIENTS } from './hostile-clients.js';
import { sendRequest } from './load.js';
import { createRange } from './measure.js';

const [url, name, seconds] = process.argv.slice(2) as [string, string, string];
setTimeout(() => process.exit(), Number(seconds) * 1000);

let iterationCount = 0;
await HOSTILE_CLIENTS[name]!({
  url,
  async sendWithBackoff(path, body, key) {
    const { status, text } = await sendRequest(url, { path, body, key }).catch(() => ({ status: 503, text: '' }));
    if (status === 429 || status === 503) await sleep(1000);
    return /^\{"id":"([^"]+)/.exec(text)?.[1];
  },
  repeatAction: (count, action) =>
    Promise.all(
      createRange(count).map(async () => {
        for (;;) await action(iterationCount++);
      }),
    ),
});
