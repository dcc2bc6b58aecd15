// The rooms of a maze, and a trail through them from its start.
import type { Puzzle } from "../../generated/player.js";
import type { Progress } from "./progress.ts";
import type { Point } from "./slots.ts";
import { distance } from "./stroke.ts";

export interface Room {
  middle: Point;
  doors: { slot: number; to: Room }[];
  /** Towards the start. There is just one way between any two rooms. */
  back?: { slot: number; to: Room };
}

export interface Maze {
  start: Room;
  rooms: Room[];
}

const mazes = new WeakMap<Puzzle, Maze>();

function explored(puzzle: Puzzle): Maze {
  const known = new Map<string, Room>();
  const roomAt = (middle: Point): Room => {
    const room = known.get(String(middle)) ?? { middle, doors: [] };
    known.set(String(middle), room);
    return room;
  };
  for (const [slot, passage] of puzzle.slots.entries()) {
    const [one, other] = passage?.ends.map(roomAt) ?? [];
    if (one && other) {
      one.doors.push({ slot, to: other });
      other.doors.push({ slot, to: one });
    }
  }
  const start = roomAt(puzzle.start ?? [0, 0]);
  const rooms = [start];
  for (const room of rooms) {
    for (const { slot, to } of room.doors.filter((door) => door.to !== room.back?.to)) {
      to.back = { slot, to: room };
      rooms.push(to);
    }
  }
  return { start, rooms };
}

export function mazeOf(puzzle: Puzzle): Maze {
  const maze = mazes.get(puzzle) ?? explored(puzzle);
  mazes.set(puzzle, maze);
  return maze;
}

export function onwards(room: Room): Room[] {
  return room.doors.map(({ to }) => to).filter((to) => to !== room.back?.to);
}

/** Where the pencil is. */
export function headOf(maze: Maze, { entries }: Progress): Room {
  const taken = new Set(entries.map(([slot]) => slot));
  const next = (room: Room): Room | undefined => onwards(room).find(({ back }) => back && taken.has(back.slot));
  let head = maze.start;
  for (let room = next(head); room; room = next(head)) {
    head = room;
  }
  return head;
}

/** From a room back to the start. */
export function trailFrom(head: Room): Room[] {
  const trail = [];
  for (let room: Room | undefined = head; room; room = room.back?.to) {
    trail.push(room);
  }
  return trail;
}

export function progressTo(head: Room): Progress {
  return { entries: trailFrom(head).flatMap(({ back }) => (back ? [[back.slot, 1]] : [])), notes: [] };
}

export function nearest(maze: Maze, point: Point): Room {
  return maze.rooms.reduce((best, room) => (distance(room.middle, point) < distance(best.middle, point) ? room : best));
}

/** Whether the way between them is nearly straight. The pencil cuts a corner, but finds no way round a wall. */
export function isInReach(from: Room, to: Room): boolean {
  const [one, other] = [new Set(trailFrom(from)), new Set(trailFrom(to))];
  const apart = [...one, ...other].filter((room) => !one.has(room) || !other.has(room));
  const length = apart.reduce((sum, { middle, back }) => sum + distance(middle, back?.to.middle ?? middle), 0);
  return length < distance(from.middle, to.middle) + 1.2;
}

/** In turns, clockwise from the right. */
export function bearing(from: Room, to: Room): number {
  return Math.atan2(to.middle[1] - from.middle[1], to.middle[0] - from.middle[0]) / (2 * Math.PI);
}
