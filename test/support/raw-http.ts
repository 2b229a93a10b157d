import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * Sends a request without extra headers, and does not decompress the response. Set `localAddress` to another loopback
 * address to act as a different client.
 */
export function sendRawRequest(
  url,
  { body, localAddress, headers, signal, agent = false, method = body === undefined ? 'GET' : 'POST' } = {},
) {
  return new Promise((resolve, reject) => {
    request(url, { method, headers, signal, localAddress, agent }, (response) => {
      buffer(response).then(
        (bytes) => resolve({ status: response.statusCode, headers: response.headers, bytes }),
        reject,
      );
    })
      .on('error', reject)
      .end(body === undefined || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
}

/** Skips the test except on Linux, the only platform on which every address of the loopback range is usable. */
export const testWithTwoClients = process.platform === 'linux' ? test : test.skip;
