// Records in the browser's local storage, which may be full or forbidden. docs/site.md lists them.

/** Every record has it. One of a later format is neither read nor replaced. */
const FORMAT = 1;
const PREFIX = "thermobook.";

export type Trouble = "full" | "forbidden" | "newer";

export function troubleOf(error: unknown): Trouble {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden";
}

function stored(key: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function isNewer(key: string): boolean {
  const format = stored(key)?.format;
  return typeof format === "number" && format > FORMAT;
}

export function load(key: string): Record<string, unknown> | undefined {
  const record = stored(key);
  return record?.format === FORMAT ? record : undefined;
}

/** Says why, if it was not saved. */
export function save(key: string, record: object): Trouble | undefined {
  if (isNewer(key)) {
    return "newer";
  }
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ format: FORMAT, ...record }));
    return undefined;
  } catch (error) {
    return troubleOf(error);
  }
}

export function forget(key: string): void {
  if (stored(key)) {
    localStorage.removeItem(PREFIX + key);
  }
}

/** What follows `start` in the keys that have it. */
export function keysAfter(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}

/** Whether another tab has written this record. */
export function concerns(event: StorageEvent, key: string): boolean {
  return event.key === PREFIX + key;
}
