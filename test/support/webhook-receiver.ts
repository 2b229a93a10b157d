import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { contract, findSchemaViolation } from './contract.js';

export const WEBHOOK_SECRET = `whsec_${Buffer.from('a secret of thirty-two bytes....').toString('base64')}`;

/** A receiver on loopback. It verifies each request and checks it against the contract. A test may replace `respond`. */
export async function startWebhookReceiver() {
  const requests = [];
  const receiver = { requests, respond: (response) => response.end() };
  const server = createServer(async (request, response) => {
    const event = new Webhook(WEBHOOK_SECRET).verify(await text(request), request.headers);
    const violation = findSchemaViolation(
      contract.webhooks[event.type].post.requestBody.content['application/json'].schema,
      event,
    );
    if (violation) throw new Error(`A webhook is outside the contract: ${violation}`);
    requests.push({ ...event, id: request.headers['webhook-id'], path: request.url, receivedAt: performance.now() });
    receiver.respond(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(receiver, {
    options: { webhookUrl: `http://127.0.0.1:${server.address().port}/hook`, webhookSecret: WEBHOOK_SECRET },
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  });
}
