// A daily goes by the player's own calendar.
import { stringSchema, functionSchema, validate, optional } from '../engine/validation.js';
import { createInvalidOptionError } from '../engine/errors.js';

/** A timer for midnight would be wrong after a sleep, or a change of the clocks or the zone. */
const POLL_INTERVAL_MS = 1000;

/** The date on this device or in a time zone, such as `2027-01-31`. */
export function localDate(now: number | Date = Date.now(), timeZone?: string): string {
  validate(optional(stringSchema), timeZone, '/timeZone');
  try {
    const format = new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
    const parts = Object.fromEntries(format.formatToParts(now).map(({ type, value }) => [type, value]));
    return `${parts.year}-${parts.month}-${parts.day}`;
  } catch (error) {
    throw createInvalidOptionError('', `There is no date for this time and zone: ${(error as Error).message}`);
  }
}

/** Calls the listener whenever this device's date changes. Returns a function that stops that. */
export function watchDate(listener: (date: string) => void): () => void {
  validate(functionSchema(), listener, '/listener');
  let lastDate = localDate();
  const timer = setInterval(() => lastDate !== localDate() && listener((lastDate = localDate())), POLL_INTERVAL_MS);
  return () => clearInterval(timer);
}
