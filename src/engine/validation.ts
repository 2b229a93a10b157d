// Schema builders with which public functions validate their arguments. A schema's message states what the value must
// be. Schemas validate structure only, as `openapi.yaml` does. Checks that depend on a board or a dictionary are made
// where those are used.
import * as v from 'valibot';
import { createInvalidOptionError } from './errors.js';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** A schema for each field of `Options`, so that a field without a check does not compile. */
export type FieldSchemas<Options> = { readonly [Field in keyof Options]-?: Schema<Options[Field]> };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function createSchema<Value>(isValid: (value: unknown) => boolean, expected: string): Schema<Value> {
  return v.custom<Value>(isValid, expected);
}

export const optional = <Value>(schema: Schema<Value>): Schema<Value | undefined> => v.optional(schema);

export const nullable = <Value>(schema: Schema<Value>): Schema<Value | null> => v.nullable(schema);

export const booleanSchema: Schema<boolean> = v.boolean('true or false');

export const isIntegerInRange = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

export function integerSchema(min: number, max = Infinity): Schema<number> {
  const expected = `a whole number from ${min}${max === Infinity ? '' : ` to ${max}`}`;
  return createSchema((value) => isIntegerInRange(value, min, max), expected);
}

export function numberSchema(min: number, max: number): Schema<number> {
  return createSchema(
    (value) => typeof value === 'number' && value >= min && value <= max,
    `a number from ${min} to ${max}`,
  );
}

/** A non-negative integer, or `Infinity` for no limit. */
export const limitSchema = createSchema<number>(
  (value) => value === Infinity || isIntegerInRange(value, 0, Infinity),
  'a whole number from 0',
);

export const positiveNumberSchema = createSchema<number>(
  (value) => typeof value === 'number' && value > 0,
  'a number above 0',
);

export const functionSchema = <Callback>(): Schema<Callback> =>
  createSchema((value) => typeof value === 'function', 'a function');

export const stringSchema: Schema<string> = v.string('text');

/** Characters are counted by code point, as JSON Schema counts them. */
export function boundedStringSchema(min: 0 | 1, max: number): Schema<string> {
  const isValidSize = (value: string): boolean =>
    value.length >= min && (value.length <= max || (value.length <= 2 * max && Array.from(value).length <= max));
  return createSchema(
    (value) => typeof value === 'string' && isValidSize(value),
    `text of ${min} to ${max} characters`,
  );
}

export function enumSchema<Name extends string>(names: readonly Name[], alternative?: string): Schema<Name> {
  return v.picklist(names, `one of ${names.join(', ')}${alternative === undefined ? '' : `, or ${alternative}`}`);
}

/** The length is checked first, so that a list past its limit is refused at once. */
export function arraySchema<Item>(item: Schema<Item>, min: number, max: number, expected: string): Schema<Item[]> {
  const isValidSize = (value: unknown): boolean => Array.isArray(value) && value.length >= min && value.length <= max;
  return v.pipe(createSchema<unknown[]>(isValidSize, expected), v.array(item));
}

/** An object that maps names of the caller's choosing to values. */
export function recordSchema<Value>(
  name: Schema<string>,
  value: Schema<Value>,
  maxEntries = Infinity,
): Schema<Record<string, Value>> {
  const isValidSize = (given: unknown): boolean => isRecord(given) && Object.keys(given).length <= maxEntries;
  const expected = maxEntries === Infinity ? 'an object' : `an object of up to ${maxEntries} entries`;
  return v.pipe(
    createSchema<Record<string, unknown>>(isValidSize, expected),
    v.record(name as v.GenericSchema<string>, value),
  );
}

/**
 * For a union: `select` picks the schema from the value's type, so that an error describes the variant that the
 * caller meant.
 */
export const selectSchema = <Value>(select: (value: unknown) => Schema<Value>): Schema<Value> => v.lazy(select);

export const transformSchema = <From, To>(schema: Schema<From>, convert: (value: From) => To): Schema<To> =>
  v.pipe(schema, v.transform(convert));

/** JSON has no `undefined`, so a field that holds it counts as not given. */
export function omitUndefinedFields<Fields extends object>(fields: Fields): Fields {
  if (!Object.values(fields).includes(undefined)) return fields;
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** An object with these fields and no others. */
export function objectSchema<Options>(schemas: FieldSchemas<Options>, expected = 'an object'): Schema<Options> {
  const known = v.strictObject(schemas as v.ObjectEntries, Object.keys(schemas).join(', '));
  return v.pipe(
    transformSchema(createSchema<object>(isRecord, expected), omitUndefinedFields),
    known,
  ) as unknown as Schema<Options>;
}

/** An object with these fields. Unknown fields are dropped, since callers may keep extra data in values such as cells. */
export function looseObjectSchema<Value>(schemas: FieldSchemas<Value>, expected = 'an object'): Schema<Value> {
  return v.object(schemas as v.ObjectEntries, expected) as unknown as Schema<Value>;
}

const isUnknownField = (issue: v.BaseIssue<unknown>): boolean => issue.expected === 'never';
const isMissingField = ({ type, path }: v.BaseIssue<unknown>): boolean =>
  type !== 'custom' && path?.at(-1)?.origin === 'key';
/** A sentence that gives an invalid number, or the length of invalid text or a list. Text may be a secret, and is not quoted. */
function describeValue({ input, message }: v.BaseIssue<unknown>): string {
  if (typeof input === 'number') return ` It is ${input}.`;
  if (Array.isArray(input)) return ` It is a list of length ${input.length}.`;
  return typeof input === 'string' && message.endsWith('characters') ? ` Its length is ${input.length}.` : '';
}

const escapeKey = (key: unknown): string => String(key).slice(0, 100).replaceAll('~', '~0').replaceAll('/', '~1');

/**
 * Returns a validated copy of `value`, or throws a `WordgridError` that names the invalid option. `pointer` is the
 * value's JSON pointer among the caller's arguments, and is empty for an options object.
 */
export function validate<Value>(schema: Schema<Value>, value: unknown, pointer = ''): Value {
  const { issues, output } = v.safeParse(schema, value);
  if (!issues) return output;
  // A mistyped field also leaves the right one missing, and the first is the cause.
  const issue = issues.find(isUnknownField) ?? issues[0];
  const errorPointer = pointer + (issue.path ?? []).map(({ key }) => `/${escapeKey(key)}`).join('');
  const name = errorPointer === '' ? 'The options' : `"${errorPointer.slice(1)}"`;
  if (isUnknownField(issue))
    throw createInvalidOptionError(errorPointer, `${name} is not a known field. The fields are ${issue.message}.`);
  if (!isMissingField(issue))
    throw createInvalidOptionError(errorPointer, `${name} must be ${issue.message}.${describeValue(issue)}`);
  throw createInvalidOptionError(
    errorPointer.slice(0, errorPointer.lastIndexOf('/')) || errorPointer,
    `${name} is required.`,
  );
}
