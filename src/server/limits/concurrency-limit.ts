import { ApiError, createRateLimitError } from '../errors.js';

/** Limits a resource that clients hold temporarily, such as streams or bytes: in total, and for each client. */
export class ConcurrencyLimit {
  used = 0;
  readonly #usedByClient = new Map<string, number>();
  readonly #sharedHoldings = new Map<object, { readonly client: string; holderCount: number }>();

  constructor(
    /** What an error calls the resource, such as `open streams`. */
    private readonly name: string,
    readonly total: number,
    private readonly perClient: number,
  ) {}

  hasClientCapacity(client: string): boolean {
    return (this.#usedByClient.get(client) ?? 0) < this.perClient;
  }

  hasCapacity(client: string): boolean {
    return this.used < this.total && this.hasClientCapacity(client);
  }

  /** Throws a 503 if the server has reached its limit, and a 429 if the client has. Capacity can return at any moment. */
  checkCapacity(client: string): void {
    if (this.used >= this.total)
      throw new ApiError('busy', `The server's limit of ${this.total} ${this.name} is reached.`);
    if (this.hasClientCapacity(client)) return;
    throw createRateLimitError(`The client's limit of ${this.perClient} ${this.name} is reached.`, 0);
  }

  /** Counts `amount` against the client until `signal` aborts. */
  hold(client: string, amount: number, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.add(client, amount);
    signal.addEventListener('abort', () => this.add(client, -amount));
  }

  /** Counts the `amount` of a shared `resource` once, against its first holder's client, until all holders have aborted. */
  holdShared(client: string, resource: object, amount: number, signal: AbortSignal): void {
    if (signal.aborted) return;
    const holding = this.#sharedHoldings.getOrInsert(resource, { client, holderCount: 0 });
    if (holding.holderCount++ === 0) this.add(client, amount);
    signal.addEventListener('abort', () => {
      if (--holding.holderCount > 0) return;
      this.#sharedHoldings.delete(resource);
      this.add(holding.client, -amount);
    });
  }

  add(client: string, amount: number): void {
    this.used += amount;
    const usedByClient = (this.#usedByClient.get(client) ?? 0) + amount;
    if (usedByClient === 0) this.#usedByClient.delete(client);
    else this.#usedByClient.set(client, usedByClient);
  }
}
