// What is in sight: of the page, and of a zoomed grid in its frame.

const frame = (): Element | null => document.querySelector(".frame");

/** Moves a zoomed grid until the element is in the middle. The page stays where it is. */
export function centre(element: Element | null | undefined): void {
  const [inner, outer] = [element, frame()].map((part) => part?.getBoundingClientRect());
  if (inner && outer) {
    frame()?.scrollBy(inner.x - outer.x - (outer.width - inner.width) / 2, inner.y - outer.y - outer.height / 2);
  }
}

/** The same, but only if it is nearer to the frame's edge than this share of the frame. */
export function follow(element: Element | null, margin: number): void {
  const [inner, outer] = [element, frame()].map((part) => part?.getBoundingClientRect());
  if (inner && outer) {
    const across = Math.min(inner.left - outer.left, outer.right - inner.right) / outer.width;
    const down = Math.min(inner.top - outer.top, outer.bottom - inner.bottom) / outer.height;
    if (Math.min(across, down) < margin) {
      centre(element);
    }
  }
}

/** Scrolls the page back to the grid, and to the keys too for a reader who needs them. */
export function showGrid(withKeys = false): void {
  if (withKeys) {
    document.querySelector(".keypad")?.scrollIntoView({ block: "nearest" });
  }
  frame()?.scrollIntoView({ block: "nearest" });
}
