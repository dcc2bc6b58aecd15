// The engine's hints name keys and commands. The studio names its own fields in their place.

const PASTE = "paste a line of digits, a grid or a link, or choose a file";

const REWORDINGS: [RegExp, string][] = [
  [/per_page = (\d+) would fit; or remove per_page/, "$1 to a page would fit; or empty this field"],
  [/set per_page = (\d+)/, "set “Puzzles to a page” to $1"],
  [/choose a larger paper/, "choose a larger paper under Look"],
  [/use (the template|template =) "home"/, "set “Made for” to a home printer"],
  [/^set template = "kdp".*/, "under Look, set “Made for” to a shop"],
  [/^name a font file that has it.*/, "remove it, or add a font that has it under Look"],
  [/^add a line such as start = .*/, "fill in “First day”"],
  [/^add count = .*/, "fill in “How many”"],
  [/effort = \[(\d+), (\d+)\]/, "$1 to $2"],
  [/add edition = (\d+) at the top of the spec, or --edition \d+/, "set “Generators” to edition $1"],
  [/^add image = .*/, "choose art for the front, or print the title"],
  [/^give it text, a file, an image or a qr/, "give it a text, a picture or a QR code"],
  [/^add file = "\.\.\." or grid = .*/, PASTE],
  [/^`thermobook solve --help`.*/, PASTE],
  [/; `thermobook solve --steps`.*/, ""],
  [/^add the two lines \[\[section.*/, "add a section under Puzzles"],
];

export function inFormWords(hint: string): string {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), hint);
}
