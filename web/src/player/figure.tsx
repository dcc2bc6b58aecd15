// The engine's picture of the grid, under the slots that its input has.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Input } from "../../generated/player.js";
import { pictureUrl } from "../common/browser.ts";
import { Cells } from "./cells.tsx";
import { Lines } from "./lines.tsx";
import { Seek } from "./seek.tsx";
import { type InputProps, type Play, percent, slotElement } from "./slots.ts";
import { Trace } from "./trace.tsx";
import { centre } from "./view.ts";

const INPUTS: Record<Input, (props: InputProps) => JSX.Element> = {
  digits: Cells,
  shade: Cells,
  letters: Cells,
  lines: Lines,
  seek: Seek,
  trace: Trace,
};
/** Nothing that is said of these names a row or a column. */
const UNNAMED: Input[] = ["trace", "seek"];
/** On a grid that is wider than this, only every second column is named. */
const ALL_NAMED = 12;
/** In cells. A margin that is wider than this holds clues. */
const BARE_MARGIN = 0.4;

export function Figure({ play, picture, zoom }: { play: Play; picture: string; zoom: number }): JSX.Element {
  const { puzzle, pen, wrong, hint } = play;
  const frame = useRef<HTMLDivElement>(null);
  const url = useMemo(() => pictureUrl(picture), [picture]);
  useLayoutEffect(() => centre(slotElement(pen.slot)), [zoom]);
  // The pen moves on by itself as a word is written, and to where a hint is filled in.
  useLayoutEffect(() => {
    const chosen = slotElement(pen.slot);
    if (frame.current?.contains(document.activeElement)) {
      chosen?.focus();
    } else if (zoom > 1) {
      chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }, [pen.slot]);
  useEffect(() => centre(frame.current?.querySelector(".hinted, .wrong")), [hint, wrong[0]]);

  const Slots = INPUTS[puzzle.input];
  const [left, top, width, height] = puzzle.area;
  const across = { left: percent(-left / width), width: percent(puzzle.width / width) };
  const down = { top: percent(-top / height), height: percent(puzzle.height / height) };
  // A maze's margin holds only its arrows, and would hide the dot.
  const hasClues = puzzle.input !== "trace" && -Math.min(left, top) > BARE_MARGIN;
  const isNamed = (column: number): boolean => puzzle.width <= ALL_NAMED || zoom > 1 || column % 2 === 0;
  return (
    <div ref={frame} class={zoom > 1 ? "frame zoomed" : "frame"} style={{ "--shape": width / height }}>
      <div class="sheet" style={{ width: percent(zoom) }}>
        <div class="figure">
          <img src={url} alt="" draggable={false} />
          <Slots play={play} style={{ ...across, ...down }} />
          {!UNNAMED.includes(puzzle.input) && puzzle.rowNames.length > 0 && (
            <>
              <div class="rim right" style={down} aria-hidden="true">
                <div class="names rows">
                  {puzzle.rowNames.map((name) => (
                    <span key={name}>{name}</span>
                  ))}
                </div>
              </div>
              <div class="rim below" style={across} aria-hidden="true">
                <div class="names columns">
                  {puzzle.columnNames.map((name, column) => (
                    <span key={name}>{isNamed(column) && name}</span>
                  ))}
                </div>
              </div>
            </>
          )}
          {zoom > 1 && hasClues && (
            <>
              <div class="pinned">
                <img src={url} alt="" class="above" style={{ height: down.top }} />
              </div>
              <div class="pinned">
                <img src={url} alt="" class="beside" style={{ width: across.left }} />
              </div>
              <div class="pinned">
                <div class="corner" style={{ width: across.left, height: down.top }} />
              </div>
            </>
          )}
        </div>
      </div>
    </div>
  );
}
