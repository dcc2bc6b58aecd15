// A drag over the grid, told apart from a tap, and from a swipe that is meant to scroll.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Play, Point } from "./slots.ts";

/** In pixels. Less is a tap. */
const SLOP = 6;
/** A finger that scrolls is moving as it lands. One that draws has rested for this many milliseconds. */
const REST = 110;
/** In cells, between the points of a stroke. A quick one would else skip some. */
const PACE = 0.2;

/** What a drag does. It is made as the drag starts. */
export interface Stroke {
  /** Says whether it has done anything, so that its end is no tap. */
  reach: (point: Point) => boolean;
  end?: () => void;
  /** Whether even a swipe draws. */
  isSure?: boolean;
}

interface Drag {
  stroke: Stroke;
  down: PointerEvent;
  last: Point;
  isDrawing: boolean;
}

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

/** Across and down, in cells. */
export function pointIn(area: Element | null, { puzzle }: Play, { clientX, clientY }: MouseEvent): Point {
  const { x, y, width, height } = area?.getBoundingClientRect() ?? new DOMRect();
  return [((clientX - x) / width) * puzzle.width, ((clientY - y) / height) * puzzle.height];
}

/** The page scrolls up and down, and a zoomed grid any way. */
function isSwipe(down: PointerEvent, moved: PointerEvent, isZoomed: boolean): boolean {
  const isUpright = Math.abs(moved.clientY - down.clientY) > 2 * Math.abs(moved.clientX - down.clientX);
  return down.pointerType === "touch" && moved.timeStamp - down.timeStamp < REST && (isZoomed || isUpright);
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
    const start = (down: PointerEvent): void => {
      const last = pointIn(area.current, latest.current.play, down);
      const stroke = down.isPrimary && down.button === 0 ? latest.current.begin(last) : undefined;
      drag = stroke && { stroke, down, last, isDrawing: false };
      hasDrawn = false;
    };
    const move = (event: PointerEvent): void => {
      const { play } = latest.current;
      if (drag && !drag.isDrawing) {
        if (distance([event.clientX, event.clientY], [drag.down.clientX, drag.down.clientY]) < SLOP) {
          return;
        }
        const isScrolling = !drag.stroke.isSure && isSwipe(drag.down, event, play.isZoomed);
        drag = isScrolling ? undefined : { ...drag, isDrawing: true };
      }
      if (drag) {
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
      drag = undefined;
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
    const listening = new AbortController();
    const { signal } = listening;
    area.current?.addEventListener("pointerdown", start, { signal });
    area.current?.addEventListener("click", swallowTap, { signal, capture: true });
    area.current?.addEventListener("touchmove", holdPage, { signal, passive: false });
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
    return () => listening.abort();
  }, []);
  return area;
}
