/** The longest delay that a timer can hold. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * One request that the caller's signal or a timeout can end.
 * Node's fetch follows signals only through weak references, so after a garbage collection an abort may not reach it.
 * This keeps the request alive, and does not rely on fetch to stop waiting.
 */
export class AbortableRequest {
  readonly request: Request;
  readonly #controller = new AbortController();
  readonly #abortWithCaller = (): void => this.#controller.abort(this.callerSignal?.reason);

  constructor(
    request: Request,
    private readonly callerSignal: AbortSignal | undefined,
  ) {
    this.request = new Request(request, { signal: this.#controller.signal });
    if (callerSignal?.aborted) this.#abortWithCaller();
    callerSignal?.addEventListener('abort', this.#abortWithCaller);
  }

  /** Waits for one step. If it takes over `ms`, or the caller aborts, the request is aborted and this rejects. */
  waitWithTimeout<Result>(ms: number, step: Promise<Result>): Promise<Result> {
    const { signal } = this.#controller;
    const timeOut = (): void => this.#controller.abort(new DOMException('The server did not answer.', 'TimeoutError'));
    const timer = setTimeout(timeOut, Math.min(ms, MAX_TIMER_MS));
    let fail: () => void;
    return new Promise<Result>((resolve, reject) => {
      fail = () => reject(signal.reason as Error);
      if (signal.aborted) fail();
      signal.addEventListener('abort', fail);
      step.then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener('abort', fail);
    });
  }

  abort(): void {
    this.#controller.abort();
  }

  /** Stops following the caller's signal, which may live much longer. */
  dispose(): void {
    this.callerSignal?.removeEventListener('abort', this.#abortWithCaller);
  }
}
