// The player: the puzzle that follows the #, or else today's.

import "../common/base.css";
import "./player.css";
import "./words.css";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepOffline, preferredLanguage, takeFocus, useHash } from "../common/browser.ts";
import { isRefusal } from "../common/findings.ts";
import { load, save } from "../common/storage.ts";
import { engine, useAnswer } from "./engine.ts";
import { Game } from "./game.tsx";
import { Home } from "./home.tsx";
import { begunIds, isSaved } from "./progress.ts";
import { CurrentLanguage, LANGUAGES, type Language, useWords, WORDS } from "./words/index.ts";

/** A link has many spellings. It opens in the one under which its progress is saved. */
async function savedName(typed: string): Promise<string> {
  const name = await engine.readId(typed);
  return isSaved(name) ? name : ((await engine.spellings(name, begunIds()))[0] ?? name);
}

/** Both ways on load the page again, since an engine that has missed a file does not ask for it twice. */
function NotLoaded(): JSX.Element {
  const { words } = useWords();
  return (
    <main class="waiting">
      <div class="stack">
        <h1 tabIndex={-1} ref={takeFocus}>
          {words.notLoaded}
        </h1>
        <div class="row">
          <button type="button" class="primary" onClick={() => location.reload()}>
            {words.tryAgain}
          </button>
          <a class="button" href="./">
            {words.allPuzzles}
          </a>
        </div>
      </div>
    </main>
  );
}

function Opened({ typed }: { typed: string }): JSX.Element {
  const { language, words } = useWords();
  const puzzle = useAnswer(async () => engine.describe(await savedName(typed), language), [typed, language]);
  useEffect(() => {
    if (puzzle.value) {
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
    return <NotLoaded />;
  }
  return (
    <main class="waiting">
      <h1 aria-live="polite">{words.loading}</h1>
    </main>
  );
}

function firstLanguage(): Language {
  const chosen = LANGUAGES.find((name) => name === load("player")?.language);
  return chosen ?? preferredLanguage(LANGUAGES) ?? "en";
}

function Player(): JSX.Element {
  const typed = useHash().trim();
  const [language, setLanguage] = useState(firstLanguage);
  const words = WORDS[language];
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  const choose = (name: string): void => {
    setLanguage(name as Language);
    save("player", { language: name });
  };
  return (
    <CurrentLanguage.Provider value={language}>
      {typed ? <Opened key={typed} typed={typed} /> : <Home />}
      <footer class="row">
        <select aria-label={words.languageLabel} value={language} onChange={(e) => choose(e.currentTarget.value)}>
          {LANGUAGES.map((name) => (
            <option key={name} value={name} lang={name}>
              {WORDS[name].language}
            </option>
          ))}
        </select>
        <span>{words.private}</span>
        <a href="../">{words.studio}</a>
        <a href="../licences.txt">{words.licences}</a>
      </footer>
    </CurrentLanguage.Provider>
  );
}

// The browser would go back to what it showed last, such as the footer, which moves down once the grid is there.
history.scrollRestoration = "manual";
addEventListener("hashchange", () => scrollTo(0, 0));
render(<Player />, document.getElementById("page") as HTMLElement);
