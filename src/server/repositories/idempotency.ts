// What is saved under an `Idempotency-Key`. The store sees only a hash of the key.
import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Verdict } from '../../engine/game/judge.js';
import { upgradeMessage } from '../../engine/game/upgrade-message.js';
import { ENGLISH } from '../../engine/messages/english.js';
import type { MessageFields } from '../../engine/messages/message.js';
import { toMessageFields } from '../../engine/messages/translator.js';
import { ApiError } from '../errors.js';
import type { Caller } from '../limits/caller.js';

// A saved value starts with one of these, which is also its format version.
const [PLAIN, DEFLATED, ENCRYPTED, VERDICT] = ['p', 'd', 'e', 'm'];

const MAX_PLAIN_LENGTH = 1500;
const CIPHER = 'aes-256-gcm';
const [IV_BYTES, TAG_BYTES] = [12, 16];
/** A shorter key, such as "1", may be another caller's too. */
const MIN_SECRET_KEY_LENGTH = 16;

/** What a service returns for a request that may have an idempotency key. */
export interface Reply<Value> {
  readonly value: Value;
  readonly isCreated?: boolean;
  readonly isReplay?: boolean;
}

/** A reply or a verdict as it is stored, with the hash under which it was found. */
export interface SavedValue {
  readonly keyHash: string;
  readonly value: string;
}

/** A verdict or a Board that an earlier release has saved has only the text of its message. */
function addMessageCode<Value extends Partial<MessageFields>>(value: Value): Value {
  const { message, messageCode } = value;
  return message === undefined || messageCode
    ? value
    : { ...value, ...toMessageFields(upgradeMessage(message), ENGLISH) };
}

export class IdempotencyKey {
  /** What the store saves the record under. */
  readonly hash: string;
  /** What a record is looked up by. */
  readonly hashes: readonly string[];

  private constructor(
    private readonly scopedKey: string,
    private readonly fingerprint: string,
    /** `withheld` is for a secret whose key does not prove who is asking. */
    private readonly secrecy: 'none' | 'encrypted' | 'withheld',
    /** The same key in the data of 0.2.0, which scoped it by the caller's address. */
    private readonly imported?: IdempotencyKey,
  ) {
    this.hash = hash('sha256', `name ${scopedKey}`, 'base64url').slice(0, 24);
    this.hashes = imported ? [this.hash, imported.hash] : [this.hash];
  }

  /** For a request whose game and token identify the caller. Undefined if it has no key. */
  static forMember({ idempotency, tokenHash = '' }: Caller): IdempotencyKey | undefined {
    return idempotency && new IdempotencyKey(`${tokenHash}\n${idempotency.key}`, idempotency.fingerprint, 'none');
  }

  /**
   * For a request whose reply has a new id or token. Callers share addresses and move between them, so only a secret
   * identifies one: `credential`, an API key, or the idempotency key itself if it is long enough.
   */
  static forSecretReply({ idempotency, client, isTrusted }: Caller, credential?: string): IdempotencyKey | undefined {
    if (!idempotency) return undefined;
    const { key, fingerprint } = idempotency;
    const isSecret = key.length >= MIN_SECRET_KEY_LENGTH;
    const scope = credential ?? (isTrusted ? 'trusted' : isSecret ? 'any' : undefined);
    if (scope === undefined) return new IdempotencyKey(`${client}\n${key}`, fingerprint, 'withheld');
    const imported = isSecret ? new IdempotencyKey(`${client}\n${key}`, fingerprint, 'encrypted') : undefined;
    return new IdempotencyKey(`${scope}\n${key}`, fingerprint, 'encrypted', imported);
  }

  /** The id of the game that a challenge is made from identifies its caller. */
  static forChallenge({ idempotency, client }: Caller, gameId: string): IdempotencyKey | undefined {
    if (!idempotency) return undefined;
    const { key, fingerprint } = idempotency;
    const imported = new IdempotencyKey(`${client}${gameId}\n${key}`, fingerprint, 'encrypted');
    return new IdempotencyKey(`${gameId}\n${key}`, fingerprint, 'encrypted', imported);
  }

  encodeVerdict(verdict: Verdict | undefined): string {
    return VERDICT + JSON.stringify({ request: this.fingerprint, verdict });
  }

  encodeReply({ value, isCreated }: Reply<unknown>): string {
    const body = this.secrecy === 'withheld' ? '' : JSON.stringify(value);
    const text = `${JSON.stringify([this.fingerprint, isCreated ? 201 : 200])}\n${body}`;
    if (this.secrecy === 'encrypted') return ENCRYPTED + this.#encrypt(text).toString('base64');
    return text.length > MAX_PLAIN_LENGTH
      ? DEFLATED + deflateRawSync(text, { level: 1 }).toString('base64')
      : PLAIN + text;
  }

  /** The first request's reply, or else its verdict. Throws a 422 if that was another request, or may be another caller's. */
  decode<Value>(saved: SavedValue): { readonly reply?: Reply<Value>; readonly verdict?: Verdict } {
    if (saved.keyHash !== this.hash) return this.imported!.decode(saved);
    const [format, content] = [saved.value.charAt(0), saved.value.slice(1)];
    if (format === VERDICT) {
      const { request, verdict } = JSON.parse(content) as { request: string; verdict?: Verdict };
      this.#checkRepeat(request);
      return { verdict: verdict && addMessageCode(verdict) };
    }
    const unpack = (bytes: Buffer): string =>
      (format === DEFLATED ? inflateRawSync(bytes) : this.#decrypt(bytes)).toString();
    const text = format === PLAIN ? content : unpack(Buffer.from(content, 'base64'));
    const headEnd = text.indexOf('\n');
    const [fingerprint, status] = JSON.parse(text.slice(0, headEnd)) as [string, number];
    this.#checkRepeat(fingerprint);
    return {
      reply: {
        value: addMessageCode(JSON.parse(text.slice(headEnd + 1)) as Value & object),
        isCreated: status === 201,
        isReplay: true,
      },
    };
  }

  #checkRepeat(fingerprint: string): void {
    if (fingerprint === this.fingerprint && this.secrecy !== 'withheld') return;
    const cause =
      this.secrecy === 'withheld'
        ? `was used before, and is too short to get that reply's secrets. Send a random key of ${MIN_SECRET_KEY_LENGTH} characters or more`
        : 'was used for another request. Send a new key';
    throw new ApiError('idempotency-key-reused', `This Idempotency-Key ${cause}.`);
  }

  get #cipherKey(): Buffer {
    return hash('sha256', `secret ${this.scopedKey}`, 'buffer');
  }

  #encrypt(text: string): Buffer {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv(CIPHER, this.#cipherKey, iv);
    const parts = [cipher.update(text), cipher.final()];
    return Buffer.concat([iv, cipher.getAuthTag(), ...parts]);
  }

  #decrypt(bytes: Buffer): Buffer {
    const decipher = createDecipheriv(CIPHER, this.#cipherKey, bytes.subarray(0, IV_BYTES));
    decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), decipher.final()]);
  }
}
