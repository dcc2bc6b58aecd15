// The real pages, a spread at a time, and the cover.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { pictureUrl } from "../common/browser.ts";
import { Icon, IconButton } from "../common/icon.tsx";
import { Dialog } from "./dialog.tsx";
import { numberIfWhole, useEditor } from "./editor.ts";
import type { Printing } from "./engine/printer.ts";
import type { PagePicture, View } from "./types.ts";
import { t } from "./words.ts";

interface SheetProps {
  picture: string;
  name: string;
  place: string;
  redrawable?: PagePicture["redrawable"];
}

function Redraw({ number, name, corner: [x, y] }: PagePicture["redrawable"][number]): JSX.Element {
  const editor = useEditor();
  const label = t("redraw_puzzle", { number });
  const redraw = (event: MouseEvent): void => {
    if (event.detail < 2) {
      editor.set(["redraw"], [...editor.words(["redraw"]).map(numberIfWhole), name]);
    }
  };
  return (
    <button
      type="button"
      class="redraw"
      aria-label={label}
      title={label}
      style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
      onClick={redraw}
    >
      <Icon name="restart" />
    </button>
  );
}

/** It opens larger when it is pressed. */
function Sheet({ picture, name, place, redrawable = [] }: SheetProps): JSX.Element {
  const url = useMemo(() => pictureUrl(picture), [picture]);
  const [isLarge, setLarge] = useState(false);
  return (
    <div class={`leaf ${place}`}>
      <button type="button" title={t("enlarge")} onClick={() => setLarge(true)}>
        <img src={url} alt={name} />
      </button>
      {redrawable.map((spot) => (
        <Redraw key={spot.number} {...spot} />
      ))}
      {isLarge && (
        <Dialog title={name} isWide onClose={() => setLarge(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <div class="enlarged" tabIndex={0}>
            <img src={url} alt={name} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Pager({ view, isStopped }: { view: View; isStopped: boolean }): JSX.Element {
  const { printer } = useEditor();
  const numbers = view.pages.flatMap((page) => (page ? [page.number] : []));
  const where = t("pages_of", {
    shown: numbers.length,
    pages: numbers.join("–"),
    count: view.pageCount,
  });
  const [wanted, setWanted] = useState(view.spread);
  const spread = Math.min(wanted, view.spreads - 1);
  const turnTo = (to: number): void => {
    setWanted(to);
    printer.turnTo(to);
  };
  const part = view.parts.findLastIndex((part) => part.spread <= spread);
  return (
    <fieldset class="pager" disabled={isStopped} aria-label={t("pages")}>
      <IconButton icon="left" label={t("earlier_pages")} disabled={spread === 0} onClick={() => turnTo(spread - 1)} />
      <span class="where">{where}</span>
      <IconButton
        icon="right"
        label={t("later_pages")}
        disabled={spread === view.spreads - 1}
        onClick={() => turnTo(spread + 1)}
      />
      {view.spreads > 3 && (
        <input
          type="range"
          aria-label={t("spread")}
          aria-valuetext={where}
          max={view.spreads - 1}
          value={spread}
          onInput={(event) => turnTo(event.currentTarget.valueAsNumber)}
        />
      )}
      {view.spreads > 3 && view.parts.length > 1 && (
        <select
          aria-label={t("go_to")}
          value={part}
          onChange={(event) => turnTo(view.parts[Number(event.currentTarget.value)]?.spread ?? 0)}
        >
          <option value={-1}>{t("beginning")}</option>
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
    <section class="preview" aria-label={t("preview")}>
      <div class="bar">
        {view?.hasCover && (
          <div class="faces">
            <button type="button" aria-pressed={!showsCover} onClick={() => setTurned(false)}>
              {t("inside")}
            </button>
            <button type="button" aria-pressed={showsCover} onClick={() => setTurned(true)}>
              {t("outside")}
            </button>
          </div>
        )}
        {view && !showsCover && <Pager view={view} isStopped={isStopped} />}
      </div>
      <div class={isOld ? "stage old" : "stage"} style={{ "--shape": view?.shape }}>
        {!view && <p class="quiet">{isOld ? t("no_pages_yet") : t("setting_pages")}</p>}
        {showsCover && cover && <Sheet picture={cover.picture} name={t("the_cover")} place="wrap" />}
        {view && !showsCover && (
          <div class={view.isBound ? "spread bound" : "spread"}>
            {left && <Sheet {...left} name={t("page_number", { number: left.number })} place="left" />}
            {right && <Sheet {...right} name={t("page_number", { number: right.number })} place="right" />}
          </div>
        )}
      </div>
    </section>
  );
}
