// Turns ajv's errors into one message. Where a value has several forms, ajv reports a failure of each, and the message
// must speak of the form that the caller meant, or else list them all.
import type { ErrorObject } from 'ajv';
import { formatCount } from '../../engine/format-count.js';
import { ApiError } from '../errors.js';

interface Schema {
  readonly type?: string | readonly string[];
  readonly enum?: readonly string[];
  readonly const?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, unknown>>;
}

interface Violation {
  readonly pointer: string;
  readonly detail: string;
}

/** Keywords that say what a value must be, and so can be joined into a list of its forms. */
const FORM_KEYWORDS = new Set(['type', 'enum', 'const', 'minimum', 'maximum']);
const TYPE_NAMES: Readonly<Record<string, string>> = { string: 'text', boolean: 'true or false', array: 'a list' };

const getSchema = ({ parentSchema }: ErrorObject): Schema => parentSchema as Schema;
const escapeField = (field: string): string => field.slice(0, 100).replaceAll('~', '~0').replaceAll('/', '~1');

function createViolation(pointer: string, problem: string): Violation {
  return { pointer, detail: `${pointer === '' ? 'The body' : `"${pointer.slice(1)}"`} ${problem}` };
}

function describeForms(schema: Schema): string[] {
  const { minimum, maximum, properties } = schema;
  if (schema.enum) return [`one of ${schema.enum.join(', ')}`];
  if (schema.const !== undefined) return [`"${schema.const}"`];
  return [schema.type ?? []].flat().map((type) => {
    if (type === 'object') return properties ? `{${Object.keys(properties).join(', ')}}` : 'an object';
    if (type !== 'integer' && type !== 'number') return TYPE_NAMES[type] ?? type;
    return `a ${type === 'integer' ? 'whole ' : ''}number${minimum === undefined ? '' : ` from ${minimum}`}${maximum === undefined ? '' : ` to ${maximum}`}`;
  });
}

function describeSize({ keyword, params, data, message }: ErrorObject): string | undefined {
  const [, bound, measure] = /^(min|max)(Length|Items)$/.exec(keyword) ?? [];
  if (!bound) return message;
  const limit = formatCount(params.limit as number, measure === 'Length' ? 'character' : 'item');
  return `must have at ${bound === 'min' ? 'least' : 'most'} ${limit}, but has ${Array.from(data as Iterable<unknown>).length}`;
}

/** For an object that fits none of its forms. A mistyped field also leaves the right one missing, so it comes first. */
function describeFields(errors: readonly ErrorObject[], noun: string): Violation[] {
  const { instancePath, data } = errors[0]!;
  const getPointer = (field: string): string => `${instancePath}/${escapeField(field)}`;
  const known = new Set(errors.flatMap((error) => Object.keys(getSchema(error).properties ?? {})));
  const unknown = Object.keys(data as object).find((field) => !known.has(field));
  if (unknown !== undefined) {
    return [
      createViolation(
        getPointer(unknown),
        `is not a known ${noun}. ${known.size > 0 ? `The ${noun}s are ${[...known].join(', ')}` : 'This operation takes none'}`,
      ),
    ];
  }
  const missing = errors.flatMap(({ params, parentSchema }) => {
    const hasOnlyKnownFields = Object.keys(data as object).every(
      (field) => field in (parentSchema as Schema).properties!,
    );
    return hasOnlyKnownFields ? ((params.missingProperty as string | undefined) ?? []) : [];
  });
  if (missing.length > 0)
    return [...new Set(missing)].map((field) => createViolation(getPointer(field), 'is required'));
  const extra = errors.find(({ keyword }) => keyword === 'additionalProperties')?.params.additionalProperty as
    string | undefined;
  return [
    createViolation(
      getPointer(extra ?? Object.keys(data as object).at(-1)!),
      'cannot be given together with the other fields',
    ),
  ];
}

/** The errors must come from ajv's `verbose` mode, which adds each one's schema and data. */
export function describeErrors(all: readonly ErrorObject[], propertyNoun = 'field'): ApiError {
  const getDepth = ({ instancePath }: ErrorObject): number => instancePath.split('/').length;
  const { instancePath, data } = all.reduce((deepest, error) =>
    getDepth(error) > getDepth(deepest) ? error : deepest,
  );
  const deepestErrors = all.filter((error) => error.instancePath === instancePath && error.keyword !== 'oneOf');
  const fieldErrors = deepestErrors.filter(
    ({ keyword }) => keyword === 'required' || keyword === 'additionalProperties',
  );
  const sizeError = deepestErrors.find(({ keyword }) => !FORM_KEYWORDS.has(keyword));
  const forms = new Set(deepestErrors.flatMap((error) => describeForms(getSchema(error))));
  const errors =
    fieldErrors.length > 0
      ? describeFields(fieldErrors, propertyNoun)
      : [
          createViolation(
            instancePath,
            (sizeError && describeSize(sizeError)) ??
              `must be ${[...forms].join(', or ')}${typeof data === 'number' ? `, but is ${data}` : ''}`,
          ),
        ];
  return new ApiError('invalid-request', errors.map(({ detail }) => detail).join(', or ') + '.', { errors });
}
