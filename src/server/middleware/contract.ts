import { readFileSync } from 'node:fs';
import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import { resolvePackagePath } from '../../node/package-files.js';
import { describeErrors } from './validation-errors.js';

interface Reference {
  readonly $ref?: string;
}

interface Parameter extends Reference {
  readonly name: string;
  readonly in: string;
  readonly schema: { readonly type?: string };
}

export interface OperationSpec {
  readonly operationId: string;
  readonly tags: readonly string[];
  readonly parameters?: readonly Parameter[];
  readonly requestBody?: Reference & { readonly content: { readonly 'application/json': { readonly schema: object } } };
}

interface Document {
  readonly paths: Readonly<Record<string, Partial<Record<'get' | 'post' | 'patch' | 'delete', OperationSpec>>>>;
  readonly components: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
}

/** Each throws a 400. Those of parameters also convert text to numbers and booleans, in place. */
export type Validators = Partial<Record<'body' | 'path' | 'query' | 'header', (value: unknown) => void>>;

/** A list in a query may be separated by commas, or repeated. This converts both to an array, in place. */
function splitLists(values: Record<string, unknown>, names: readonly string[]): object {
  for (const name of names) if (name in values) values[name] = String(values[name]).split(',').filter(Boolean);
  return values;
}

/** The build's copy of `openapi.yaml`, from which Ajv compiles the validation of requests. */
export class Contract {
  readonly document = JSON.parse(readFileSync(resolvePackagePath('dist/contract.json'), 'utf8')) as Document;
  readonly #bodyAjv = this.#createAjv(false);
  readonly #parameterAjv = this.#createAjv(true);
  readonly #compiled = new Map<string, ValidateFunction>();

  compileValidators({ tags, parameters = [], requestBody }: OperationSpec): Validators {
    const byLocation = Map.groupBy(
      parameters.map((parameter) => this.#resolve(parameter)),
      (parameter) => parameter.in,
    );
    // Links and probes add query parameters of their own to the pages and the health checks.
    const hasClosedQuery = !tags.includes('Service');
    if (hasClosedQuery) byLocation.getOrInsert('query', []);
    const entries = Array.from(byLocation, ([location, list]) => {
      const properties = Object.fromEntries(list.map(({ name, schema }) => [name, schema]));
      const schema = { type: 'object', properties, additionalProperties: !(hasClosedQuery && location === 'query') };
      const listNames = list.filter(({ schema }) => schema.type === 'array').map(({ name }) => name);
      const validate = this.#compile(this.#parameterAjv, schema, 'query parameter');
      return [
        location,
        (values: unknown) => validate(splitLists(values as Record<string, unknown>, listNames)),
      ] as const;
    });
    const body = requestBody && this.#resolve(requestBody).content['application/json'].schema;
    return { ...Object.fromEntries(entries), body: body && this.#compile(this.#bodyAjv, body, 'field') };
  }

  #createAjv(coerceTypes: boolean): Ajv2020 {
    // The contract's linter checks the schemas themselves, so start-up need not. The engine checks dates and times.
    const checks = { validateSchema: false, meta: false, allowUnionTypes: true, validateFormats: false };
    const ajv = new Ajv2020({ coerceTypes, verbose: true, keywords: ['components'], ...checks });
    return ajv.addSchema({ components: this.document.components }, 'contract');
  }

  #resolve<Part extends Reference>(part: Part): Part {
    const [, , section, name] = part.$ref?.split('/') ?? [];
    return section && name ? (this.document.components[section]![name] as Part) : part;
  }

  #compile(ajv: Ajv2020, schema: object, propertyNoun: string): (value: unknown) => void {
    // Operations share much of their input, so each distinct schema is compiled once.
    const text = JSON.stringify(schema).replaceAll('"#/components/', '"contract#/components/');
    const validate = this.#compiled.getOrInsertComputed(text, () => ajv.compile(JSON.parse(text) as object));
    return (value) => {
      if (!validate(value)) throw describeErrors(validate.errors!, propertyNoun);
    };
  }
}
