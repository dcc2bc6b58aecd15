// The Fluent files of the site's pages, as their authors see them.

import { Message, parse, type VariableReference, Visitor } from "@fluent/syntax";
import { read } from "./shipped.ts";

export const PAGES = ["player", "studio"];

class Placeholders extends Visitor {
  readonly names = new Set<string>();

  visitVariableReference({ id }: VariableReference): void {
    this.names.add(id.name);
  }
}

/** Each key with its placeholders. It throws if the file has a mistake. */
export function entries(tag: string, page: string): [string, string[]][] {
  const path = `languages/${tag}/site/${page}.ftl`;
  return parse(String(read(path)), {}).body.flatMap((entry): [string, string[]][] => {
    if (entry.type === "Junk") {
      throw new Error(`${path} has a mistake in: ${entry.content}`);
    }
    const placeholders = new Placeholders();
    placeholders.visit(entry);
    return entry instanceof Message ? [[entry.id.name, [...placeholders.names].sort()]] : [];
  });
}
