// Getting files in: by the browser's dialogue, or by dropping them.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { isPicture, OTHER_PICTURES } from "./files/pictures.ts";

interface Props {
  class?: string;
  /** Endings, each with its dot. */
  endings?: readonly string[];
  multiple?: boolean;
  label?: string;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton(props: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    // The same file may be chosen again.
    currentTarget.value = "";
    if (files.length > 0) {
      props.onFiles(files);
    }
  };
  return (
    <>
      <button type="button" class={props.class} aria-label={props.label} onClick={() => input.current?.click()}>
        {props.children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        // iOS greys out the files of any ending that it does not know.
        accept={props.endings?.every(isPicture) ? [...props.endings, ...OTHER_PICTURES].join(",") : undefined}
        multiple={props.multiple}
        onChange={take}
      />
    </>
  );
}

interface ZoneProps {
  class: string;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

/** The innermost one takes the files. */
export function DropZone(props: ZoneProps): JSX.Element {
  const onDrop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) {
      event.preventDefault();
      event.stopPropagation();
      props.onFiles(files);
    }
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a FileButton within does the same by keyboard
    <div class={props.class} onDrop={onDrop}>
      {props.children}
    </div>
  );
}
