// A maze that leads from one drawing to another.

import type { JSX } from "preact";
import type { Path } from "../../common/findings.ts";
import { useEditor } from "../editor.ts";
import { library } from "../engine/quick.ts";
import { storiesIn } from "../files/names.ts";
import { t } from "../words.ts";
import { isInColour } from "./decor.tsx";
import { Exhibits } from "./exhibits.tsx";
import { Check } from "./fields.tsx";

export function Stories({ path }: { path: Path }): JSX.Element {
  const editor = useEditor();
  const stories = storiesIn(editor.at(path));
  const nameOf = (story: string[]): string => story.slice(0, 2).join(" ");
  const toggle = (name: string): void => {
    const others = stories.filter((story) => nameOf(story) !== name);
    const all = others.length < stories.length ? others : [...stories, name.split(" ")];
    editor.set(path, all.length > 0 ? all : true);
  };
  const isOn = Boolean(editor.at(path));
  return (
    <>
      <Check
        path={path}
        label={t("story")}
        help={t("story_help")}
        isOn={isOn}
        onChange={(on) => editor.set(path, on || null)}
      />
      {isOn && (
        <Exhibits
          path={path}
          names={stories.map(nameOf)}
          summary={t("all_stories")}
          ask={() => library.stories(editor.language, isInColour(editor))}
          of={`${editor.language} ${isInColour(editor)}`}
          onToggle={toggle}
        />
      )}
    </>
  );
}
