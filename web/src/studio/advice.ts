// The engine's remedies, by the studio's own fields in the place of keys and commands.

import type { Remedy } from "../../generated/studio.js";
import type { Finding } from "../common/findings.ts";
import { inOwnWords } from "./words/engine.ts";
import { t } from "./words/index.ts";

function inFormWords(remedy: Remedy): string {
  switch (remedy.do) {
    case "plain":
      return inOwnWords(remedy.text);
    case "fewerToAPage":
      return t("{most} to a page would fit; or empty this field", { most: remedy.most });
    case "smallerSize":
      return t("sizes up to {side}×{side} would fit", { side: remedy.side });
    case "perPageEverywhere":
      return t("set “Puzzles to a page” to {count} in every section", { count: remedy.count });
    case "largerPaper":
      return remedy.name
        ? t("choose a larger paper under Look, such as {name}", { name: remedy.name })
        : t("choose a larger paper under Look");
    case "largerPaperAtHome":
      return t("set “Made for” to a home printer, and choose a larger paper under Look");
    case "printAtHome":
      return t("for a few pages, set “Made for” to a home printer");
    case "largePrintAtHome":
      return t("for a few pages, set “Made for” to large print at home");
    case "printAtAShop":
      return t("under Look, set “Made for” to a shop");
    case "addFont":
      return t("remove it, or add a font that has it under Look");
    case "addStart":
      return t("fill in “First day”");
    case "addCount":
      return t("fill in “How many”");
    case "addSection":
      return t("add a section under Puzzles");
    case "usualEffort":
      return t("the usual range is {least} to {most}", { least: remedy.least, most: remedy.most });
    case "laterEdition":
      return t("set “Generators” to edition {edition}; that changes the other puzzles too", {
        edition: remedy.edition,
      });
    case "addFrontArt":
      return t("choose art for the front, or print the title");
    case "fillPage":
      return t("give it a text, a picture or a QR code");
    case "addGrid":
    case "useKnownForm":
      return t("paste a line of digits, a grid or a link, or choose a file");
    case "checkCopy":
      return t("check that it was copied rightly");
  }
}

export function adviceOn({ remedies, hint }: Finding): string {
  return remedies?.map(inFormWords).join(t("; or ")) ?? hint ?? "";
}
