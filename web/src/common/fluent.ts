// Fluent as the command line has it: no marks around a value, and a number as plain digits.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

export type Values = Record<string, string | number>;

/** A later text replaces the entries of an earlier one. */
export function bundleOf(tag: string, texts: string[]): FluentBundle {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  for (const text of texts) {
    bundle.addResource(new FluentResource(text), { allowOverrides: true });
  }
  return bundle;
}

class Digits extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

/** Nothing if there is no such entry. An attribute goes by `entry.attribute`. */
export function fill(bundle: FluentBundle, key: string, values: Values = {}): string | undefined {
  const [name = "", attribute] = key.split(".");
  const entry = bundle.getMessage(name);
  const pattern = attribute ? entry?.attributes[attribute] : entry?.value;
  const given = Object.entries(values).map(([at, value]) => [
    at,
    typeof value === "number" ? new Digits(value) : value,
  ]);
  return pattern == null ? undefined : bundle.formatPattern(pattern, Object.fromEntries(given), []);
}
