// What the engine throws.

/** Keys and positions, from the top of a spec. */
export type Path = readonly (string | number)[];

export interface Finding {
  message: string;
  hint?: string | null;
  /** The field that it belongs to. */
  path?: Path;
  line?: number | null;
  /** If the line is not the spec's own. */
  file?: string | null;
}

/** The engine throws its findings as JSON. Anything else is a failure of the browser's or of ours. */
export function isRefusal(thrown: unknown): thrown is string {
  return typeof thrown === "string";
}

export function findingsOf(thrown: unknown): Finding[] {
  if (isRefusal(thrown)) {
    return JSON.parse(thrown);
  }
  return [{ message: thrown instanceof Error ? thrown.message : String(thrown) }];
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The engine's messages have no full stop. */
export function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}
