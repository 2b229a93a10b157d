// Times are milliseconds since 1970, and dates are text such as `2027-01-31`.
import { createSchema } from '../validation.js';

export const DAY_MS = 24 * 60 * 60_000;

export const formatIsoTime = (time: number): string => new Date(time).toISOString();

/** Whether `date` exists. `Date.parse` alone would accept 30 February as a day in March. */
export const isCalendarDate = (date: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date) === true;

export const subtractDays = (date: string, days: number): string => formatIsoDate(Date.parse(date) - days * DAY_MS);

/** The date in UTC. */
export const formatIsoDate = (time: number): string => formatIsoTime(time).slice(0, 10);

/** The Monday of the week that holds `date`. */
export const getWeekStart = (date: string): string => subtractDays(date, (new Date(date).getUTCDay() + 6) % 7);

export const dateSchema = /* @__PURE__ */ createSchema<string>(
  (value) => typeof value === 'string' && isCalendarDate(value),
  'a date such as 2027-01-31',
);
