// Small things that both pages ask of the browser.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** As 2027-01-31, in the device's own time zone. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** SVG is only ever shown in an `img`, where nothing in it can run or fetch. */
export function pictureUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** What follows the # in the address. */
export function currentHash(): string {
  return decoded(location.hash.slice(1));
}

export function useHash(): string {
  const [hash, setHash] = useState(currentHash);
  useListener("hashchange", () => setHash(currentHash()));
  return hash;
}

export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  // Any later, and an event that comes before the first paint would be missed.
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  }, [name, listener]);
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

/** For a heading: a screen reader starts there when the screen changes. */
export function takeFocus(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
}

/** Whether the keys ask to undo or to redo, unless they are meant for a field. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
  if (isTyping || !(event.ctrlKey || event.metaKey)) {
    return undefined;
  }
  const key = event.key.toLowerCase();
  if (key === "y" || (key === "z" && event.shiftKey)) {
    return "redo";
  }
  return key === "z" ? "undo" : undefined;
}
