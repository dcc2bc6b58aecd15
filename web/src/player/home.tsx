// With no puzzle open: a field for an ID, today's puzzles, and those that were begun.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Caption } from "../../generated/player.js";
import { useAnswer } from "../common/asking.ts";
import { decoded, pictureUrl, takeFocus, today, useTitle } from "../common/browser.ts";
import { capitalised, findingsOf, isRefusal, Refused, sentence } from "../common/findings.ts";
import { Brand } from "../common/icon.tsx";
import { keepOffline } from "../common/offline.ts";
import { engine } from "./engine.ts";
import { begunIds, savedProgress } from "./progress.ts";
import { useWords } from "./words.ts";

const MOST_BEGUN = 12;

function Card({ caption }: { caption: Caption }): JSX.Element {
  const { t } = useWords();
  const { entries, notes } = savedProgress(caption.id);
  const drawn = useAnswer(() => engine.draw(caption.id, { entries }), [caption.id]).value;
  const state = drawn?.isSolved ? t("solved_mark") : entries.length + notes.length > 0 && t("started");
  return (
    <li>
      <a class="card" href={`#${caption.id}`}>
        <span class="thumb">{drawn && <img src={pictureUrl(drawn.picture)} alt="" />}</span>
        <strong>{(caption.isCarried && caption.title) || caption.kind}</strong>
        <span class="quiet">{[caption.level, caption.size?.replace("x", "×")].filter(Boolean).join(" · ")}</span>
        {state && <span class={drawn?.isSolved ? "state done" : "state"}>{state}</span>}
      </a>
    </li>
  );
}

function Cards({ captions }: { captions: Caption[] }): JSX.Element {
  return (
    <ul class="cards">
      {captions.map((caption) => (
        <Card key={caption.id} caption={caption} />
      ))}
    </ul>
  );
}

function NotLoaded({ retry }: { retry: () => void }): JSX.Element {
  const { t } = useWords();
  return (
    <p class="notice bad" role="alert">
      {t("some_not_loaded")}{" "}
      <button type="button" onClick={retry}>
        {t("try_again")}
      </button>
    </p>
  );
}

/** Their words are more than all the rest of a first visit, so they wait for a tap. */
function WordyDailies(): JSX.Element {
  const { language, t } = useWords();
  const [isAsked, setAsked] = useState(false);
  const dailies = useAnswer(
    async () => (isAsked ? engine.dailies(today(), language, true) : undefined),
    [isAsked, language],
  );
  if (dailies.thrown !== undefined) {
    return <NotLoaded retry={dailies.retry} />;
  }
  return dailies.value ? (
    <Cards captions={dailies.value.puzzles} />
  ) : (
    <button type="button" onClick={() => setAsked(true)}>
      {t("wordy_dailies")}
    </button>
  );
}

async function begunCaptions(language: string): Promise<Caption[]> {
  const ids = begunIds().slice(0, MOST_BEGUN);
  const captions = await Promise.allSettled(ids.map((id) => engine.caption(id, language)));
  return captions.flatMap((caption) => (caption.status === "fulfilled" ? [caption.value] : []));
}

interface Props {
  /** What the address had for an ID, and why the engine refused it. */
  typed?: string;
  refusal?: unknown;
}

/** The field was empty. */
const NO_ID = new Refused({ key: "no_id", message: "" });

/** What the player says for the engine's keys. With any other, a link is damaged. */
const TROUBLES: Record<string, "no_id" | "bad_id" | "newer_link"> = {
  no_id: "no_id",
  "id-typo": "bad_id",
  "id-unknown": "newer_link",
  "id-later_edition": "newer_link",
  "puzzle-link_from_later_release": "newer_link",
};

function IdForm(props: Props): JSX.Element {
  const { language, t } = useWords();
  const [typed, setTyped] = useState(props.typed ?? "");
  const [thrown, setThrown] = useState<unknown>(props.refusal);
  const open = async (event: Event): Promise<void> => {
    event.preventDefault();
    // A whole link may have been pasted.
    const id = decoded(typed.slice(typed.indexOf("#") + 1));
    try {
      id.trim() ? location.assign(`#${await engine.readId(id, language)}`) : setThrown(NO_ID);
    } catch (error) {
      setThrown(error);
    }
  };
  const [finding] = isRefusal(thrown) ? findingsOf(thrown) : [];
  const trouble = finding ? (TROUBLES[finding.key ?? ""] ?? "bad_link") : "not_loaded";
  return (
    <form class="id-form" onSubmit={open}>
      <label for="id">{t("id_label")}</label>
      <input
        id="id"
        type="text"
        class="mono"
        value={typed}
        placeholder="T1-0808CE-2YD4SK3NY"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={Boolean(finding)}
        aria-describedby="id-trouble"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="primary">
        {t("open")}
      </button>
      <div id="id-trouble" role="alert">
        {thrown !== undefined && (
          <p class="notice bad">
            <strong>{t(trouble)}</strong> {finding && trouble === "bad_id" && sentence(capitalised(finding.message))}
          </p>
        )}
      </div>
    </form>
  );
}

export function Home(props: Props): JSX.Element {
  const { language, t } = useWords();
  const dailies = useAnswer(() => engine.dailies(today(), language, false), [language]);
  const isDaily = ({ id }: Caption): boolean => Boolean(dailies.value?.puzzles.some((daily) => daily.id === id));
  const begun = useAnswer(() => begunCaptions(language), [language]).value?.filter((caption) => !isDaily(caption));
  useTitle(`${t("heading")} · thermobook`);
  useEffect(() => {
    if (dailies.value) {
      keepOffline("player");
    }
  }, [dailies.value]);
  return (
    <main class="home">
      <Brand />
      <h1 tabIndex={-1} ref={takeFocus}>
        {t("heading")}
      </h1>
      <p class="lead">{t("lead")}</p>
      <IdForm {...props} />
      {dailies.thrown !== undefined && <NotLoaded retry={dailies.retry} />}
      {begun && begun.length > 0 && (
        <section class="stack">
          <h2>{t("begun")}</h2>
          <Cards captions={begun} />
        </section>
      )}
      {dailies.value && (
        <section class="stack">
          <div>
            <h2>{t("today")}</h2>
            <p class="quiet">{dailies.value.day}</p>
          </div>
          {language.startsWith("en") && <WordyDailies />}
          <Cards captions={dailies.value.puzzles} />
        </section>
      )}
    </main>
  );
}
