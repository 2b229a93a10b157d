// JSON that is serialized before the reply is sent: on a worker thread, or once for many viewers.

/** `Value` exists only for the compiler, which checks it against the contract. */
export type JsonBytes<Value> = Uint8Array & { readonly value?: Value };

/** Two JSON objects with different fields that are sent as one. Many responses reference the same `shared` bytes. */
export class MergedJson {
  constructor(
    readonly own: object,
    /** From `serializeTail`. */
    readonly shared: Uint8Array,
  ) {}

  toChunks(): [string, Uint8Array] {
    return [`${JSON.stringify(this.own).slice(0, -1)},`, this.shared];
  }
}

/** Any form in which a service returns a reply's body. */
export type Json<Value> = Value | JsonBytes<Value> | MergedJson;

export const serializeJson = <Value extends object>(value: Value): JsonBytes<Value> =>
  Buffer.from(JSON.stringify(value));

/** An object's JSON without its opening brace. */
export const serializeTail = (value: object): Uint8Array => serializeJson(value).subarray(1);
