// Some styles take no shape, such as a round maze. They wait for as long as the section has one.

import type { Path } from "../../common/findings.ts";
import { type Editor, setting } from "../editor.ts";
import { stylesWithoutShape } from "../engine/quick.ts";
import type { Edit } from "../types.ts";
import { nameFor, t } from "../words.ts";
import { asideOf, withAside } from "./aside.ts";
import { takerOf } from "./material.tsx";
import { picksAt, writing } from "./picks.ts";

/** `editor` has the section's shapes as they will be. */
export function shaping(editor: Editor, section: Path): Edit & { news?: string } {
  const picks = picksAt(editor, section);
  const { shapeless, ...aside } = asideOf(editor, section);
  if (!editor.has([...section, "shape"])) {
    // Unless others have been chosen since.
    const isBack = shapeless && String(shapeless.left) === String(picks.style);
    const changes = isBack ? [setting([...section, "style"], [shapeless.style].flat().map(String))] : [];
    return { changes, ...(shapeless && withAside(editor, section, aside)) };
  }
  const kind = takerOf(editor.catalogue, picks.kind, "shape");
  const unfit = kind ? stylesWithoutShape(kind.name).filter((style) => picks.style.includes(style)) : [];
  if (unfit.length === 0) {
    return { changes: [] };
  }
  const left = picks.style.filter((style) => !unfit.includes(style));
  return {
    changes: writing(editor, section, { ...picks, style: left }),
    ...withAside(editor, section, { ...aside, shapeless: { style: picks.style, left } }),
    news: t("styles_wait", { styles: unfit.map(nameFor).join(", ") }),
  };
}
