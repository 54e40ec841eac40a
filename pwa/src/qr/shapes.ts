/** The pieces that scanned JSON is checked with. They check shape and size; the engine has the rules. */
import * as v from "valibot";

export const id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9-]{1,40}$/));
export const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const many = <T extends v.GenericSchema>(each: T, most: number, least = 0) =>
  v.pipe(v.array(each), v.minLength(least), v.maxLength(most));

export const byId = <T extends v.GenericSchema>(each: T) => v.record(id, each);
