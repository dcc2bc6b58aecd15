// With no puzzle open: a field for an ID, today's puzzles, and those that were begun.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Caption } from "../../generated/player.js";
import { decoded, keepOffline, pictureUrl, takeFocus, today, useTitle } from "../common/browser.ts";
import { capitalised, findingsOf, isRefusal, Refused, sentence } from "../common/findings.ts";
import { Brand } from "../common/icon.tsx";
import { engine, useAnswer } from "./engine.ts";
import { begunIds, savedProgress } from "./progress.ts";
import { useWords } from "./words/index.ts";

const MOST_BEGUN = 12;

function Card({ caption }: { caption: Caption }): JSX.Element {
  const { words } = useWords();
  const { entries, notes } = savedProgress(caption.id);
  const drawn = useAnswer(() => engine.draw(caption.id, { entries }), [caption.id]).value;
  const state = drawn?.isSolved ? words.solvedMark : entries.length + notes.length > 0 && words.started;
  return (
    <li>
      <a class="card" href={`#${caption.id}`}>
        <span class="thumb">{drawn && <img src={pictureUrl(drawn.picture)} alt="" />}</span>
        <strong>{(caption.isCarried && caption.title) || caption.kind}</strong>
        <span class="quiet">{[caption.level, `${caption.width}×${caption.height}`].filter(Boolean).join(" · ")}</span>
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
const NO_ID = new Refused({ message: "no ID" });

function trouble(message: string): "noId" | "badId" | "badLink" | "newerLink" {
  if (message === NO_ID.message) {
    return "noId";
  }
  if (message.includes("typo")) {
    return "badId";
  }
  return /later|newer/.test(message) ? "newerLink" : "badLink";
}

function IdForm(props: Props): JSX.Element {
  const { words } = useWords();
  const [typed, setTyped] = useState(props.typed ?? "");
  const [thrown, setThrown] = useState<unknown>(props.refusal);
  const open = async (event: Event): Promise<void> => {
    event.preventDefault();
    // A whole link may have been pasted.
    const id = decoded(typed.slice(typed.indexOf("#") + 1));
    try {
      id.trim() ? location.assign(`#${await engine.readId(id)}`) : setThrown(NO_ID);
    } catch (error) {
      setThrown(error);
    }
  };
  const [finding] = isRefusal(thrown) ? findingsOf(thrown) : [];
  return (
    <form class="id-form" onSubmit={open}>
      <label for="id">{words.idLabel}</label>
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
        {words.open}
      </button>
      <div id="id-trouble" role="alert">
        {finding && (
          <p class="notice bad">
            <strong>{words[trouble(finding.message)]}</strong>{" "}
            {finding.message.includes("typo") && <span lang="en">{sentence(capitalised(finding.message))}</span>}
          </p>
        )}
      </div>
    </form>
  );
}

export function Home(props: Props): JSX.Element {
  const { language, words } = useWords();
  const dailies = useAnswer(() => engine.dailies(today(), language), [language]);
  const isDaily = ({ id }: Caption): boolean => Boolean(dailies.value?.puzzles.some((daily) => daily.id === id));
  const begun = useAnswer(() => begunCaptions(language), [language]).value?.filter((caption) => !isDaily(caption));
  useTitle(`${words.heading} · thermobook`);
  useEffect(() => {
    if (dailies.value) {
      keepOffline("player");
    }
  }, [dailies.value]);
  return (
    <main class="home">
      <Brand />
      <h1 tabIndex={-1} ref={takeFocus}>
        {words.heading}
      </h1>
      <p class="lead">{words.lead}</p>
      <IdForm {...props} />
      {dailies.thrown !== undefined && (
        <p class="notice bad" role="alert">
          {words.failed}
        </p>
      )}
      {begun && begun.length > 0 && (
        <section class="stack">
          <h2>{words.begun}</h2>
          <Cards captions={begun} />
        </section>
      )}
      {dailies.value && (
        <section class="stack">
          <div>
            <h2>{words.today}</h2>
            <p class="quiet">{dailies.value.day}</p>
          </div>
          <Cards captions={dailies.value.puzzles} />
        </section>
      )}
    </main>
  );
}
