// The studio: the book whose key follows the #, or else the choice of what to make.

import "./engine/module.ts";
import "../common/base.css";
import "./start/start.css";
import "./desk.css";
import "./form/form.css";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useHash } from "../common/browser.ts";
import { keepOffline } from "../common/offline.ts";
import { Desk } from "./desk.tsx";
import { type Engine, startEngine } from "./engine/quick.ts";
import { isNewerBook, Project, unsavedBooks } from "./keeping/project.ts";
import { Start } from "./start/start.tsx";
import { LANGUAGE, t } from "./words.ts";

const starting = startEngine();
starting.then(() => keepOffline("studio"), console.error);

type Opening = { project: Project; engine: Engine } | { trouble: string };

async function open(id: string): Promise<Opening> {
  const engine = await starting.catch(() => undefined);
  const project = engine && (await Project.open(id));
  if (engine && project) {
    return { project, engine };
  }
  if (isNewerBook(id)) {
    return { trouble: t("newer_book") };
  }
  const elsewhere = t("book_elsewhere");
  return { trouble: engine ? elsewhere : "" };
}

function Book({ id }: { id: string }): JSX.Element {
  const [opening, setOpening] = useState<Opening>();
  useEffect(() => {
    open(id).then(setOpening);
  }, [id]);
  if (!opening) {
    return (
      <main class="opening">
        <h1>{t("opening")}</h1>
      </main>
    );
  }
  return "project" in opening ? <Desk {...opening} /> : <Start starting={starting} trouble={opening.trouble} />;
}

function Studio(): JSX.Element {
  const id = /^book\/(.+)$/.exec(useHash())?.[1];
  return id ? <Book key={id} id={id} /> : <Start starting={starting} />;
}

document.documentElement.lang = LANGUAGE;
addEventListener("hashchange", () => scrollTo(0, 0));
addEventListener("beforeunload", (event) => unsavedBooks().length > 0 && event.preventDefault());
// A file that is dropped beside its target must not replace the page.
for (const name of ["dragover", "drop"] as const) {
  addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
render(<Studio />, document.getElementById("page") as HTMLElement);
