// The player: the puzzle that follows the #, or else today's.

import "../common/base.css";
import "./player.css";
import "./words.css";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LANGUAGES } from "../../generated/shipped.ts";
import { useAnswer } from "../common/asking.ts";
import { currentHash, takeFocus, useHash } from "../common/browser.ts";
import { capitalised, isRefusal } from "../common/findings.ts";
import { keepOffline } from "../common/offline.ts";
import { load, save } from "../common/storage.ts";
import { firstWords, loadWords } from "../common/words.ts";
import { engine } from "./engine.ts";
import { Game } from "./game.tsx";
import { Home } from "./home.tsx";
import { begunIds, isSaved } from "./progress.ts";
import { CurrentWords, type Entries, useWords, type Words } from "./words.ts";

/** A link has many spellings. It opens in the one under which its progress is saved. */
async function savedName(typed: string, language: string): Promise<string> {
  const name = await engine.readId(typed, language);
  return isSaved(name) ? name : ((await engine.spellings(name, begunIds()))[0] ?? name);
}

function NotLoaded({ retry }: { retry: () => void }): JSX.Element {
  const { t } = useWords();
  return (
    <main class="waiting">
      <div class="stack">
        <h1 tabIndex={-1} ref={takeFocus}>
          {t("not_loaded")}
        </h1>
        <div class="row">
          <button type="button" class="primary" onClick={retry}>
            {t("try_again")}
          </button>
          <a class="button" href="./#">
            {t("all_puzzles")}
          </a>
        </div>
      </div>
    </main>
  );
}

function Opened({ typed }: { typed: string }): JSX.Element {
  const { language, t } = useWords();
  const puzzle = useAnswer(async () => engine.describe(await savedName(typed, language), language), [typed, language]);
  useEffect(() => {
    // The reader may have gone elsewhere since it was drawn.
    if (puzzle.value && currentHash().trim() === typed) {
      history.replaceState(null, "", `#${puzzle.value.id}`);
      keepOffline("player");
    }
  }, [puzzle.value]);
  if (isRefusal(puzzle.thrown)) {
    return <Home typed={typed} refusal={puzzle.thrown} />;
  }
  if (puzzle.value) {
    return <Game puzzle={puzzle.value} />;
  }
  if (puzzle.thrown) {
    return <NotLoaded retry={puzzle.retry} />;
  }
  return (
    <main class="waiting">
      <h1 aria-live="polite">{t("loading")}</h1>
    </main>
  );
}

function Player({ first }: { first: Words }): JSX.Element {
  const typed = useHash().trim();
  const [words, setWords] = useState(first);
  const [missed, setMissed] = useState<string>();
  const { language, t } = words;
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  const choose = async (field: HTMLSelectElement): Promise<void> => {
    const tag = field.value;
    save("player", { language: tag });
    const loaded = await loadWords<Entries>("player", tag).catch(() => undefined);
    if (field.value === tag) {
      const next = loaded ?? words;
      field.value = next.language;
      save("player", { language: next.language });
      setWords(next);
      setMissed(loaded ? undefined : tag);
    }
  };
  return (
    <CurrentWords.Provider value={words}>
      {typed ? <Opened key={typed} typed={typed} /> : <Home />}
      <footer class="row">
        <select aria-label={t("language_label")} value={language} onChange={(event) => choose(event.currentTarget)}>
          {LANGUAGES.map(({ tag, name }) => (
            <option key={tag} value={tag} lang={tag}>
              {capitalised(name)}
            </option>
          ))}
        </select>
        {missed && (
          <p class="notice bad" role="alert">
            {t("language_not_loaded")}
          </p>
        )}
        <span>{t("private")}</span>
        <a href="../">{t("studio")}</a>
        <a href="../licences.txt">{t("licences")}</a>
      </footer>
    </CurrentWords.Provider>
  );
}

// The browser would go back to what it showed last, such as the footer, which moves down once the grid is there.
history.scrollRestoration = "manual";
addEventListener("hashchange", () => scrollTo(0, 0));
const first = await firstWords<Entries>("player", load("player")?.language);
render(<Player first={first} />, document.getElementById("page") as HTMLElement);
