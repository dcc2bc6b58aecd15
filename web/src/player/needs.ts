/** What decides the files that an ID needs: its kind, and that with its level. */
export function keysOf(id: string): [string, string] {
  const [start = "", recipe = ""] = id.toUpperCase().split("-");
  const kind = start.slice(0, -1);
  return [kind, `${kind} ${recipe.at(-1)}`];
}
