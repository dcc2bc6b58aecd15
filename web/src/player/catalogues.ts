// The engine's Fluent files, for src/words/catalogue/in_browser.rs.

import type { FluentBundle } from "@fluent/bundle";
import { bundleOf, fill } from "../common/fluent.ts";

const bundles: FluentBundle[] = [];

export const catalogues = {
  read: (text: string, tag: string): number => bundles.push(bundleOf(tag, [text])) - 1,
  fill(number: number, key: string, names: string[], values: (string | number)[]): string | undefined {
    const bundle = bundles[number];
    return bundle && fill(bundle, key, Object.fromEntries(names.map((name, at) => [name, values[at] ?? ""])));
  },
};
