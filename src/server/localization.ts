// Puts a reply's messages into the caller's language. Services and the store hold them in English, with their codes.
import { ENGLISH } from '../engine/messages/english.js';
import type { MessageFields } from '../engine/messages/message.js';
import type { Translator } from '../engine/messages/translator.js';
import { MergedJson } from './serialization.js';

type WithMessages = Partial<MessageFields> & { readonly verdict?: WithMessages };

function translateFields(fields: WithMessages, translator: Translator): WithMessages {
  const { messageCode, messageParams, verdict } = fields;
  if (messageCode === undefined) return fields;
  const message = translator.format(messageCode, messageParams);
  return { ...fields, message, ...(verdict && { verdict: translateFields(verdict, translator) }) };
}

export function hasMessage(value: unknown): boolean {
  return value instanceof MergedJson ? hasMessage(value.own) : (value as WithMessages).messageCode !== undefined;
}

/** `value` is a Board or a Verdict. */
export function translateMessages<Value extends object>(value: Value, translator: Translator): Value {
  if (translator === ENGLISH) return value;
  return (
    value instanceof MergedJson
      ? new MergedJson(translateFields(value.own, translator), value.shared)
      : translateFields(value, translator)
  ) as Value;
}
