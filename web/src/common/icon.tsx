import type { JSX } from "preact";
import logo from "../../icon.svg";

/** Strokes in a square of 24. */
const PATHS = {
  add: "M12 5v14M5 12h14",
  answer:
    "M2.5 12s3.5-6.5 9.5-6.5S21.5 12 21.5 12s-3.5 6.5-9.5 6.5S2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  book: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5zM12 6.5v13",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M8 14h1M11.5 14h1M15 14h1M8 17h1M11.5 17h1",
  check: "M4.5 12.5l5 5 10-11",
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9.5l6 6 6-6",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
  earlier: "M12 19V5M6.5 10.5L12 5l5.5 5.5",
  erase: "M9 5.5h11.5v13H9L3 12zM12 9.5l5 5M17 9.5l-5 5",
  folder: "M3 19V5.5h6l2 2.5h10v11z",
  hint: "M9.5 17.5v-2.2a6 6 0 1 1 5 0v2.2zM10 20.5h4",
  later: "M12 5v14M6.5 13.5L12 19l5.5-5.5",
  left: "M14.5 6l-6 6 6 6",
  maze: "M9 4H4v16h11M13 4h7v16h-1M8 8v8h4M12 12V8h4v8",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  redo: "M15 5l4.5 4.5L15 14M19.5 9.5H9.5a4.75 4.75 0 0 0 0 9.5H13",
  remove: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.5 11v5.5M13.5 11v5.5",
  restart: "M5 4.5V9h4.5M5.2 9A7.5 7.5 0 1 1 4.7 13.5",
  right: "M9.5 6l6 6-6 6",
  share: "M12 15V4M8 7.5L12 3.5l4 4M8 11H5v9h14v-9h-3",
  sheets: "M8 3.5h12v14H8zM8 7H4.5v13.5H16v-3M11 8h6M11 12h6",
  undo: "M9 5L4.5 9.5 9 14M4.5 9.5h10a4.75 4.75 0 0 1 0 9.5H11",
  zoomIn: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20M8 10.5h5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="plain" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function Brand(): JSX.Element {
  return (
    <span class="brand">
      <img src={logo} alt="" width={30} height={30} />
      thermobook
    </span>
  );
}
