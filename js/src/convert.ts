// Checks what callers pass. WebAssembly would turn -1, 2.5 or "8" into some integer, and answer another question.

/** Rows and columns count from 0, and row 0 is drawn at the top. */
export type Square = [row: number, col: number];

/** Pairs of a row and a column. A Uint32Array of rows and columns by turns is taken as it is, which is fastest. */
export type Squares = Iterable<readonly number[]> | Uint32Array;

/** The column of the queen in each row. */
export type Placement = number[];

/** A placement, or any other list of whole numbers. */
export type Numbers = Iterable<number>;

function describe(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  return value instanceof Object ? "an object" : String(value);
}

function wrongType(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${expected}, not ${describe(value)}`);
}

function isUnsigned(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}

function isList(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

export function unsigned(value: unknown, name: string): number {
  if (isUnsigned(value)) return value;
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  throw new RangeError(`${name} must be a whole number from 0 to 2^32 - 1, not ${value}`);
}

export function unsigned64(value: unknown, name: string): bigint {
  if (typeof value !== "number" && typeof value !== "bigint") throw wrongType(name, "a number or a bigint", value);
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw new RangeError(`${name} must be a whole number, and a bigint from 2^53 on, not ${value}`);
  }
  if (value < 0 || value >= 1n << 64n) throw new RangeError(`${name} must be from 0 to 2^64 - 1, not ${value}`);
  return BigInt(value);
}

export function seconds(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number of seconds", value);
  return value;
}

export function flag(value: unknown, name: string): number {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return Number(value);
}

export function string(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

export function callable<F>(value: F, name: string): F {
  if (typeof value !== "function") throw wrongType(name, "a function", value);
  return value;
}

/** The number that the C API has for a word. */
export function choice(value: unknown, name: string, choices: Record<string, number>): number {
  const number = typeof value === "string" && Object.hasOwn(choices, value) ? choices[value] : undefined;
  if (number !== undefined) return number;
  throw new RangeError(`${name} must be one of ${Object.keys(choices).join(", ")}, not ${describe(value)}`);
}

export function list(value: unknown, name: string): unknown[] {
  if (!isList(value)) throw wrongType(name, "a list", value);
  return Array.isArray(value) ? value : Array.from(value);
}

export function numbers(value: unknown, name: string): Uint32Array {
  if (value instanceof Uint32Array) return value;
  return Uint32Array.from(list(value, name), (item, index) =>
    isUnsigned(item) ? item : unsigned(item, `${name}[${index}]`),
  );
}

function isSquare(value: unknown): value is Square {
  return Array.isArray(value) && value.length === 2 && isUnsigned(value[0]) && isUnsigned(value[1]);
}

export function square(value: unknown, name: string): Square {
  const pair = isList(value) ? Array.from(value) : [];
  if (pair.length !== 2) throw wrongType(name, "a pair, [row, col]", value);
  return [unsigned(pair[0], `the row of ${name}`), unsigned(pair[1], `the column of ${name}`)];
}

/** Rows and columns by turns, which is how C lays out an array of `queens_square`. */
export function squares(value: unknown, name: string): Uint32Array {
  if (value instanceof Uint32Array) {
    if (value.length % 2 === 0) return value;
    throw new RangeError(`${name} must hold rows and columns by turns, but its length is odd`);
  }
  const given = list(value, name);
  const flat = new Uint32Array(2 * given.length);
  for (let index = 0; index < given.length; index++) {
    const item = given[index];
    const pair = isSquare(item) ? item : square(item, `${name}[${index}]`);
    flat[2 * index] = pair[0];
    flat[2 * index + 1] = pair[1];
  }
  return flat;
}

/** The reverse of `squares`. */
export function pairs(flat: ArrayLike<number>): Square[] {
  return rows(flat, flat.length / 2, 2) as Square[];
}

/** Cuts a flat array into `count` plain arrays of `width` items. */
export function rows<T>(flat: ArrayLike<T>, count: number, width: number): T[][] {
  return Array.from({ length: count }, (_, index) => row(flat, index, width));
}

/** One of those arrays. The loop is several times as fast as `Array.from` on a subarray. */
export function row<T>(flat: ArrayLike<T>, index: number, width: number): T[] {
  const items = new Array<T>(width);
  for (let col = 0; col < width; col++) items[col] = flat[index * width + col] as T;
  return items;
}

export function object<T>(value: T, name: string): T & object {
  if (typeof value !== "object" || value === null || isList(value)) throw wrongType(name, "an object", value);
  return value;
}

/** Refuses an object with a key that would otherwise be ignored, such as a misspelt option. */
export function known<T>(value: T, name: string, keys: readonly (keyof T & string)[]): T {
  for (const key of Object.keys(object(value, name))) {
    if (!(keys as readonly string[]).includes(key)) {
      throw new TypeError(`${name} cannot have ${describe(key)}, only ${keys.join(", ")}`);
    }
  }
  return value;
}
