// The engine's remedies, by the studio's own fields in the place of keys and commands.

import type { Remedy } from "../../generated/studio.js";
import type { Finding } from "../common/findings.ts";

function inFormWords(remedy: Remedy): string {
  switch (remedy.do) {
    case "plain":
      return remedy.text;
    case "fewerToAPage":
      return `${remedy.most} to a page would fit; or empty this field`;
    case "perPageEverywhere":
      return `set “Puzzles to a page” to ${remedy.count} in every section`;
    case "largerPaper":
      return `choose a larger paper under Look${remedy.name ? `, such as ${remedy.name}` : ""}`;
    case "largerPaperAtHome":
      return "set “Made for” to a home printer, and choose a larger paper under Look";
    case "printAtHome":
      return "for a few pages, set “Made for” to a home printer";
    case "printAtAShop":
      return "under Look, set “Made for” to a shop";
    case "addFont":
      return "remove it, or add a font that has it under Look";
    case "addStart":
      return "fill in “First day”";
    case "addCount":
      return "fill in “How many”";
    case "addSection":
      return "add a section under Puzzles";
    case "usualEffort":
      return `the usual range is ${remedy.least} to ${remedy.most}`;
    case "laterEdition":
      return `set “Generators” to edition ${remedy.edition}; that changes the other puzzles too`;
    case "addFrontArt":
      return "choose art for the front, or print the title";
    case "fillPage":
      return "give it a text, a picture or a QR code";
    case "addGrid":
    case "useKnownForm":
      return "paste a line of digits, a grid or a link, or choose a file";
    case "checkCopy":
      return "check that it was copied rightly";
  }
}

export function adviceOn({ remedies, hint }: Finding): string {
  return remedies?.map(inFormWords).join("; or ") ?? hint ?? "";
}
