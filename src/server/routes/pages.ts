import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Router, type RequestHandler, type Response } from 'express';
import helmet from 'helmet';
import { resolvePackagePath } from '../../node/package-files.js';

const setSecurityHeaders = helmet({
  contentSecurityPolicy: {
    // Upgrading requests would break a page that is served over plain http on a LAN.
    directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'", "'unsafe-inline'"] },
  },
  // Both belong to whoever ends TLS. Over plain http, browsers log an error for the second.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

async function readStaticFile(path: string): Promise<{ plain: Buffer; gzipped: Buffer; etag: string }> {
  const plain = await readFile(resolvePackagePath(path));
  return { plain, gzipped: await promisify(gzip)(plain), etag: `W/"${hash('sha256', plain, 'base64url')}"` };
}

/** Files are compressed once, since the rate limit does not apply to them. */
const files = new Map<string, ReturnType<typeof readStaticFile>>();

async function sendFile(response: Response, path: string, type = extname(path)): Promise<void> {
  const file = await files.getOrInsertComputed(path, readStaticFile).catch((error: unknown) => {
    files.delete(path);
    throw error;
  });
  response.type(type).vary('Accept-Encoding').set({ ETag: file.etag, 'Cache-Control': 'no-cache' });
  if (response.req.acceptsEncodings('gzip', 'identity') === 'gzip')
    response.set('Content-Encoding', 'gzip').send(file.gzipped);
  else response.send(file.plain);
}

/** The pages use relative URLs, so that they work under any prefix, and those depend on the trailing slash. */
function requireTrailingSlash(hasTrailingSlash: boolean): RequestHandler {
  return (request, response, next) => {
    const [path = ''] = request.originalUrl.split('?');
    if (path.endsWith('/') === hasTrailingSlash) return next();
    response
      .status(301)
      .setHeader('Location', hasTrailingSlash ? `./${path.split('/').at(-1)}/` : '../docs')
      .end();
  };
}

/** `identifyOperation` has checked that an asset's name is one of the package's files. */
export function createPagesRouter(): Router {
  return Router()
    .use(setSecurityHeaders)
    .get('/', requireTrailingSlash(true), (_request, response) => sendFile(response, 'dist/web/index.html'))
    .get('/docs', requireTrailingSlash(false), (_request, response) => sendFile(response, 'dist/web/docs.html'))
    .get('/openapi.yaml', (_request, response) => sendFile(response, 'openapi.yaml', 'application/yaml; charset=utf-8'))
    .get('/assets/:file', ({ params }, response) => sendFile(response, `dist/web/${params.file}`));
}
