// The pictures by which kinds, themes and frames are chosen.

const URLS = import.meta.glob<string>("../../generated/samples/*.svg", {
  query: "?url",
  import: "default",
  eager: true,
});

export function sampleOf(what: "kind" | "theme" | "frame", name: string): string | undefined {
  return URLS[`../../generated/samples/studio-${what}-${name}.svg`];
}
