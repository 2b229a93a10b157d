import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { parse } from 'yaml';

export const contract = parse(readFileSync('openapi.yaml', 'utf8'));

const ajv = new Ajv2020({ keywords: ['components'], allowUnionTypes: true, strictTypes: false, verbose: true });
addFormats(ajv);
const validators = new Map();

export const resolveReference = (node) =>
  node?.$ref
    ? node.$ref
        .split('/')
        .slice(1)
        .reduce((parent, key) => parent[key], contract)
    : node;

/** Returns Ajv's errors, or undefined if `value` is valid against `schema`. */
export function getSchemaErrors(schema, value) {
  const key = JSON.stringify(schema);
  if (!validators.has(key)) validators.set(key, ajv.compile({ ...schema, components: contract.components }));
  const validate = validators.get(key);
  return validate(value) ? undefined : validate.errors;
}

/** Returns a message that describes how `value` violates `schema`, or undefined if it is valid. */
export function findSchemaViolation(schema, value) {
  const errors = getSchemaErrors(schema, value);
  return errors && ajv.errorsText(errors);
}

export const createSchemaReference = (name) => ({ $ref: `#/components/schemas/${name}` });

export const operations = Object.entries(contract.paths).flatMap(([path, item]) =>
  ['get', 'post', 'put', 'patch', 'delete']
    .filter((method) => item[method])
    .map((method) => ({
      method,
      path,
      pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}/?$`),
      ...item[method],
    })),
);

/** Throws unless the contract allows this status, headers and body for `method` and `url`. */
export function assertReplyMatchesContract(method, url, { status, headers, text }) {
  const throwViolation = (violation) => {
    throw new Error(`${method} ${url} gave ${status} outside the contract: ${violation}\n${text?.slice(0, 500)}`);
  };
  const pathOperations = operations.filter(({ pattern }) => pattern.test(url.split('?')[0]));
  const operation = pathOperations.find((candidate) => candidate.method === method.toLowerCase());
  const fallbackResponse =
    (pathOperations.length > 0 ? [400, 405] : [404]).includes(status) && contract.components.responses.NotFound;
  const response = resolveReference(operation ? operation.responses[status] : fallbackResponse);
  if (!response) throwViolation('no such status');
  for (const [name, header] of Object.entries(response.headers ?? {})) {
    if (resolveReference(header).required && !headers[name.toLowerCase()]) throwViolation(`no ${name} header`);
  }
  if (!response.content) return text ? throwViolation('a body') : undefined;
  const type = headers['content-type']?.split(';')[0];
  if (!response.content[type]) throwViolation(`the type ${type}`);
  const body = type.endsWith('json') ? JSON.parse(text) : text;
  const violation = findSchemaViolation(response.content[type].schema, body);
  if (violation) throwViolation(violation);
  if (status >= 400 && body.status !== status) throwViolation('another status in the body');
  if (status === 400 && !body.errors?.length) throwViolation('no errors');
}
