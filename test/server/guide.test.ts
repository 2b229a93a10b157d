// The programs of the API guide, as they are written there.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { describeStores, useApi } from '../support/api.js';
import { findFreePort, launchProcess, waitUntil } from '../support/processes.js';
import { WEBHOOK_SECRET } from '../support/webhook-receiver.js';

const guide = readFileSync('docs/api.md', 'utf8');
const readProgram = (title, language) =>
  new RegExp(`## ${title}\n[^]*?\`\`\`${language}\n([^]*?)\`\`\``).exec(guide)[1];
const toNodeArguments = (code) => ['--input-type=module', '--eval', code];

describeStores(
  'the API guide',
  (createStore) => {
    let receiver;
    const api = useApi(async () => {
      const port = await findFreePort();
      const code = readProgram('A three-round duel', 'ts').replace('4000', port);
      const env = { ...process.env, WORDGRID_WEBHOOK_SECRET: WEBHOOK_SECRET };
      receiver = await launchProcess(process.execPath, toNodeArguments(code), /listening/, { env });
      return { store: await createStore(), webhookUrl: `http://127.0.0.1:${port}`, webhookSecret: WEBHOOK_SECRET };
    });
    afterAll(() => receiver.stop());

    async function expectCommentedOutput(title) {
      const code = readProgram(title, 'js').replace('http://localhost:3000', api.url);
      const { stdout } = await promisify(execFile)(process.execPath, toNodeArguments(code));
      expect(stdout.trim().split('\n')).toEqual(
        [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, text]) => text),
      );
    }

    test('builds a three-round duel, whose receiver gets each round', async () => {
      await expectCommentedOutput('A three-round duel');
      const listLines = () => receiver.getOutput().match(/.*Your turn!/g) ?? [];
      await waitUntil(() => listLines().length >= 6, 'six webhooks');
      expect(listLines().sort()).toEqual(
        ['Ann', 'Bo'].flatMap((name) => Array(3).fill(`${name} scored 0. Your turn!`)),
      );
    });

    test.each(["A studio's daily", 'A private class', 'A public room'])('builds "%s"', (title) =>
      expectCommentedOutput(title),
    );
  },
  { inMemory: false },
);
