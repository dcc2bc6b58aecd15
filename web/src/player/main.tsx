// The player: the puzzle that follows the #, or else today's.

import "../common/base.css";
import "./player.css";
import "./words.css";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { preferredLanguage, useHash } from "../common/browser.ts";
import { isRefusal } from "../common/findings.ts";
import { load, save } from "../common/storage.ts";
import { engine, keepPlayer, useAnswer } from "./engine.ts";
import { Game } from "./game.tsx";
import { Home } from "./home.tsx";
import { CurrentLanguage, LANGUAGES, type Language, useWords, WORDS } from "./words/index.ts";

function Opened({ typed }: { typed: string }): JSX.Element {
  const { language, words } = useWords();
  const puzzle = useAnswer(async () => engine.describe(await engine.readId(typed), language), [typed, language]);
  useEffect(() => {
    if (puzzle.value) {
      history.replaceState(null, "", `#${puzzle.value.id}`);
      keepPlayer();
    }
  }, [puzzle.value]);
  if (isRefusal(puzzle.thrown)) {
    return <Home typed={typed} refusal={puzzle.thrown} />;
  }
  if (puzzle.value) {
    return <Game puzzle={puzzle.value} />;
  }
  return (
    <main class="waiting">
      <h1 aria-live="polite">{puzzle.thrown ? words.failed : words.loading}</h1>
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

addEventListener("hashchange", () => scrollTo(0, 0));
render(<Player />, document.getElementById("page") as HTMLElement);
