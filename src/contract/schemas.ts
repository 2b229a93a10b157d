import type { components } from './openapi.js';

/** The generated types have mutable arrays, since openapi-fetch cannot read others. The engine's are readonly. */
export type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value;

export type Schemas = DeepReadonly<components['schemas']>;
