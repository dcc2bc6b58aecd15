// A way through a maze: drag the pencil along, tap ahead of it, or steer it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../common/icon.tsx";
import { bearing, headOf, isInReach, mazeOf, nearest, onwards, progressTo, type Room, trailFrom } from "./maze.ts";
import { ARROWS, type InputProps, isPlainKey, keepFocus, type Play, type Point, percent, type Way } from "./slots.ts";
import { distance, pointIn, type Stroke, useStroke } from "./stroke.ts";
import { follow } from "./view.ts";
import { useWords } from "./words.ts";

/** In cells. A drag that starts this near the pencil never moves a zoomed grid. */
const GRIP = 1.5;
/** A zoomed maze keeps the pencil this share of its frame from the edge, to show the way ahead. */
const AHEAD = 0.2;
/** An arrow key takes a door up to this share of a turn from its own direction. */
const WIDEST = 0.19;

function moveTo({ pen }: Play, room: Room, joins = false): void {
  pen.change(() => progressTo(room), joins);
}

/** Onwards rather than back, where both lie that way. */
function steered(head: Room, [down, right]: Way): Room | undefined {
  const off = (to: Room): number =>
    Math.abs(((bearing(head, to) - Math.atan2(down, right) / (2 * Math.PI) + 1.5) % 1) - 0.5);
  const cost = (to: Room): number => off(to) + (to === head.back?.to ? 0.1 : 0);
  const doors = head.doors.map(({ to }) => to).filter((to) => off(to) < WIDEST);
  return doors.sort((one, other) => cost(one) - cost(other))[0];
}

/** The next door of the room before. Four arrows cannot name all those of a hexagon or a ring. */
function otherTurning(head: Room): Room | undefined {
  const all = head.back ? onwards(head.back.to) : [];
  return all[(all.indexOf(head) + 1) % all.length];
}

export function Trace({ play, style }: InputProps): JSX.Element {
  const { puzzle, progress, wrong } = play;
  const { t } = useWords();
  const maze = mazeOf(puzzle);
  const head = headOf(maze, progress);
  const dot = useRef<HTMLSpanElement>(null);
  const isDragged = useRef(false);
  // A maze that moved under the finger would take the pencil further than was meant.
  const followDot = (): void => follow(dot.current, isDragged.current ? 0 : AHEAD);
  useLayoutEffect(followDot, [head]);

  const area = useStroke<HTMLButtonElement>(play, (start: Point): Stroke => {
    let [at, hasMoved] = [head, false];
    const reach = (point: Point): boolean => {
      const room = nearest(maze, point);
      isDragged.current = true;
      if (room !== at && isInReach(at, room)) {
        moveTo(play, room, hasMoved);
        [at, hasMoved] = [room, true];
      }
      return true;
    };
    const end = (): void => {
      isDragged.current = false;
      followDot();
    };
    return { reach, end, isSure: distance(start, head.middle) < GRIP };
  });
  const onClick = (event: MouseEvent): void => {
    const room = nearest(maze, pointIn(area.current, play, event));
    // A key that presses the button gives no point.
    if (event.detail > 0 && room !== head && (isInReach(head, room) || trailFrom(head).includes(room))) {
      moveTo(play, room);
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    const byKey: Record<string, Room | undefined> = { " ": otherTurning(head), Backspace: head.back?.to };
    if (isPlainKey(event) && (way || event.key in byKey)) {
      const room = way ? steered(head, way) : byKey[event.key];
      event.preventDefault();
      if (room && room !== head) {
        moveTo(play, room);
      }
    }
  };
  const astray = wrong.flatMap((slot) => puzzle.slots[slot]?.ends.map((end) => end.join(" ")).join("L") ?? []);
  const [x, y] = head.middle;
  return (
    <>
      <svg class="over" style={style} viewBox={`0 0 ${puzzle.width} ${puzzle.height}`} aria-hidden="true">
        {astray.length > 0 && <path class="astray" d={`M${astray.join("M")}`} />}
      </svg>
      <button
        ref={area}
        type="button"
        class="trace"
        tabIndex={0}
        aria-label={t("grid")}
        style={style}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <span
          ref={dot}
          class="head"
          data-slot={play.pen.slot}
          style={{
            left: percent(x / puzzle.width),
            top: percent(y / puzzle.height),
            width: percent(0.7 / puzzle.width),
          }}
        />
      </button>
    </>
  );
}

/** A key for each door of the pencil's room. */
export function Doors({ play }: { play: Play }): JSX.Element {
  const { t } = useWords();
  const head = headOf(mazeOf(play.puzzle), play.progress);
  const doors = onwards(head).sort((one, other) => one.middle[0] - other.middle[0]);
  const name = (to: Room): string => t("bearings").split(", ")[Math.round(8 * bearing(head, to) + 8) % 8] ?? "";
  return (
    <fieldset class="keypad doors" aria-label={t("doors")} disabled={play.pen.isLocked}>
      <button
        type="button"
        disabled={!head.back}
        onMouseDown={keepFocus}
        onClick={() => moveTo(play, head.back?.to ?? head)}
      >
        {t("step_back")}
      </button>
      {doors.map((to, at) => (
        <button key={at} type="button" aria-label={name(to)} onMouseDown={keepFocus} onClick={() => moveTo(play, to)}>
          <span style={{ rotate: `${bearing(head, to) + 0.25}turn` }}>
            <Icon name="earlier" />
          </span>
        </button>
      ))}
    </fieldset>
  );
}
