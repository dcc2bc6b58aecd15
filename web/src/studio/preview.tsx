// The real pages, a spread at a time, and the cover.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { pictureUrl } from "../common/browser.ts";
import { Dialog } from "../common/dialog.tsx";
import { IconButton } from "../common/icon.tsx";
import { useEditor } from "./editor.ts";
import type { Printing } from "./engine/printer.ts";
import type { View } from "./types.ts";

/** It opens larger when it is pressed. */
function Sheet({ picture, name, place }: { picture: string; name: string; place: string }): JSX.Element {
  const url = useMemo(() => pictureUrl(picture), [picture]);
  const [isLarge, setLarge] = useState(false);
  return (
    <>
      <button type="button" class={`leaf ${place}`} title="Enlarge" onClick={() => setLarge(true)}>
        <img src={url} alt={name} />
      </button>
      {isLarge && (
        <Dialog title={name} isWide onClose={() => setLarge(false)}>
          <img class="enlarged" src={url} alt={name} />
        </Dialog>
      )}
    </>
  );
}

function Pager({ view, isStopped }: { view: View; isStopped: boolean }): JSX.Element {
  const { printer } = useEditor();
  const numbers = view.pages.flatMap((page) => (page ? [page.number] : []));
  const where = `${numbers.length > 1 ? "Pages" : "Page"} ${numbers.join("–")} of ${view.pageCount}`;
  const [wanted, setWanted] = useState(view.spread);
  const spread = Math.min(wanted, view.spreads - 1);
  const turnTo = (to: number): void => {
    setWanted(to);
    printer.turnTo(to);
  };
  const part = view.parts.findLastIndex((part) => part.spread <= spread);
  return (
    <fieldset class="pager" disabled={isStopped} aria-label="Pages">
      <IconButton icon="left" label="Earlier pages" disabled={spread === 0} onClick={() => turnTo(spread - 1)} />
      <span class="where">{where}</span>
      <IconButton
        icon="right"
        label="Later pages"
        disabled={spread === view.spreads - 1}
        onClick={() => turnTo(spread + 1)}
      />
      {view.spreads > 3 && (
        <input
          type="range"
          aria-label="Spread"
          aria-valuetext={where}
          max={view.spreads - 1}
          value={spread}
          onInput={(event) => turnTo(event.currentTarget.valueAsNumber)}
        />
      )}
      {view.spreads > 3 && view.parts.length > 1 && (
        <select
          aria-label="Go to"
          value={part}
          onChange={(event) => turnTo(view.parts[Number(event.currentTarget.value)]?.spread ?? 0)}
        >
          <option value={-1}>Beginning</option>
          {view.parts.map(({ title }, at) => (
            <option key={`${at} ${title}`} value={at}>
              {title}
            </option>
          ))}
        </select>
      )}
    </fieldset>
  );
}

export function Preview({ printing, wantsCover }: { printing: Printing; wantsCover: boolean }): JSX.Element {
  const { printer } = useEditor();
  const { view, cover, mistakes, coverFindings, isStopped } = printing;
  const [isTurned, setTurned] = useState(false);
  const showsCover = isTurned && Boolean(view?.hasCover);
  useEffect(() => setTurned(wantsCover), [wantsCover]);
  useEffect(() => printer.setShowsCover(showsCover), [printer, showsCover]);
  const isOld = isStopped || mistakes.length > 0 || (showsCover && coverFindings.length > 0);
  const [left, right] = view?.pages ?? [];
  return (
    <section class="preview" aria-label="Preview">
      <div class="bar">
        {view?.hasCover && (
          <div class="faces">
            <button type="button" aria-pressed={!showsCover} onClick={() => setTurned(false)}>
              Inside
            </button>
            <button type="button" aria-pressed={showsCover} onClick={() => setTurned(true)}>
              Outside
            </button>
          </div>
        )}
        {view && !showsCover && <Pager view={view} isStopped={isStopped} />}
      </div>
      <div class={isOld ? "stage old" : "stage"} style={{ "--shape": view?.shape }}>
        {!view && <p class="quiet">{isOld ? "The pages will show here." : "Setting the pages…"}</p>}
        {showsCover && cover && <Sheet picture={cover.picture} name="The cover" place="wrap" />}
        {view && !showsCover && (
          <div class={view.isBound ? "spread bound" : "spread"}>
            {left && <Sheet picture={left.picture} name={`Page ${left.number}`} place="left" />}
            {right && <Sheet picture={right.picture} name={`Page ${right.number}`} place="right" />}
          </div>
        )}
      </div>
    </section>
  );
}
