import { recordResponse, replaceExampleIds } from './docs-examples.js';

declare const SwaggerUIBundle: (options: object) => void;

/** Disables "Try it out" for event streams: they never end, so Swagger UI would wait indefinitely. */
const disableStreamRequests = (): object => ({
  statePlugins: {
    spec: { wrapSelectors: { allowTryItOutFor: () => (_: unknown, path: string) => !path.endsWith('/events') } },
  },
});

/** Sorts DELETE operations last in their section, longest path first, so that an entry precedes its puzzle. */
const getSortKey = (operation: Map<string, string>): number =>
  operation.get('method') === 'delete' ? 1 / operation.get('path')!.length : 0;

// Without `validatorUrl: null` the page would call an external service.
SwaggerUIBundle({
  url: new URL('openapi.yaml', location.href).href,
  dom_id: '#docs',
  validatorUrl: null,
  deepLinking: true,
  tryItOutEnabled: true,
  plugins: [disableStreamRequests],
  operationsSorter: (a: Map<string, string>, b: Map<string, string>) => getSortKey(a) - getSortKey(b),
  requestInterceptor: replaceExampleIds,
  responseInterceptor(response: { ok: boolean; url: string; body: unknown }) {
    if (response.ok) recordResponse(response.url, response.body);
    return response;
  },
});
