// A drag over the grid, told apart from a tap, and from a finger that moves a zoomed grid.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Play, Point } from "./slots.ts";

/** In pixels. Less is a tap. */
const SLOP = 6;
/** On a zoomed grid a finger draws once it was held for this many milliseconds. No pan starts so late. */
const HOLD = 500;
/** In pixels. A finger that is held trembles by less. */
const TREMBLE = 3;
/** In cells, between the points of a stroke. A quick one would else skip some. */
const PACE = 0.2;

/** What a drag does. It is made as the drag starts. */
export interface Stroke {
  /** Says whether it has done anything, so that its end is no tap. */
  reach: (point: Point) => boolean;
  end?: () => void;
  /** Whether it draws at once on a zoomed grid too. */
  isSure?: boolean;
}

interface Drag {
  stroke: Stroke;
  down: PointerEvent;
  last: Point;
  isDrawing: boolean;
  mustHold: boolean;
}

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

/** Across and down, in cells. */
export function pointIn(area: Element | null, { puzzle }: Play, { clientX, clientY }: MouseEvent): Point {
  const { x, y, width, height } = area?.getBoundingClientRect() ?? new DOMRect();
  return [((clientX - x) / width) * puzzle.width, ((clientY - y) / height) * puzzle.height];
}

/** By the player's buttons, or by two fingers. */
function isZoomed(play: Play): boolean {
  return play.isZoomed || (visualViewport?.scale ?? 1) > 1.05;
}

/** Gives the reference for the element that covers the cells. */
export function useStroke<Area extends HTMLElement>(
  play: Play,
  begin: (point: Point) => Stroke | undefined,
): RefObject<Area | null> {
  const area = useRef<Area>(null);
  const latest = useRef({ play, begin });
  latest.current = { play, begin };

  useLayoutEffect(() => {
    let drag: Drag | undefined;
    let hasDrawn = false;
    let holding: number | undefined;
    const showHeld = (isHeld: boolean): void => {
      area.current?.toggleAttribute("data-held", isHeld);
    };
    const drop = (): void => {
      drag = undefined;
      clearTimeout(holding);
      showHeld(false);
    };
    const start = (down: PointerEvent): void => {
      const { play, begin } = latest.current;
      const last = pointIn(area.current, play, down);
      const stroke = down.isPrimary && down.button === 0 && !play.pen.isLocked ? begin(last) : undefined;
      const mustHold = down.pointerType === "touch" && isZoomed(play) && !stroke?.isSure;
      end();
      drag = stroke && { stroke, down, last, isDrawing: false, mustHold };
      hasDrawn = false;
      if (drag?.mustHold) {
        holding = window.setTimeout(() => showHeld(true), HOLD);
      }
    };
    const move = (event: PointerEvent): void => {
      const { play } = latest.current;
      if (drag && !drag.isDrawing) {
        const far = distance([event.clientX, event.clientY], [drag.down.clientX, drag.down.clientY]);
        if (drag.mustHold && far > TREMBLE && event.timeStamp - drag.down.timeStamp < HOLD) {
          drop();
          return;
        }
        drag.isDrawing = far >= SLOP;
      }
      if (drag?.isDrawing) {
        const [from, to] = [drag.last, pointIn(area.current, play, event)];
        const steps = Math.max(1, Math.ceil(distance(from, to) / PACE));
        for (let step = 0; step <= steps; step += 1) {
          const along = (way: 0 | 1): number => from[way] + ((to[way] - from[way]) * step) / steps;
          hasDrawn = drag.stroke.reach([along(0), along(1)]) || hasDrawn;
        }
        drag.last = to;
      }
    };
    const end = (): void => {
      if (drag?.isDrawing) {
        drag.stroke.end?.();
      }
      drop();
    };
    const swallowTap = (event: Event): void => {
      if (hasDrawn) {
        event.stopPropagation();
      }
      hasDrawn = false;
    };
    const holdPage = (event: Event): void => {
      if (drag?.isDrawing && event.cancelable) {
        event.preventDefault();
      }
    };
    // A finger that is held asks for the menu.
    const holdMenu = (event: Event): void => {
      if (drag?.down.pointerType === "touch") {
        event.preventDefault();
      }
    };
    const listening = new AbortController();
    const { signal } = listening;
    area.current?.addEventListener("pointerdown", start, { signal });
    area.current?.addEventListener("click", swallowTap, { signal, capture: true });
    area.current?.addEventListener("touchmove", holdPage, { signal, passive: false });
    area.current?.addEventListener("contextmenu", holdMenu, { signal });
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
    return () => listening.abort();
  }, []);
  return area;
}
