// One puzzle, with all that helps to solve it.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../generated/player.js";
import { historyKey, pictureUrl, takeFocus, useListener, useTitle } from "../common/browser.ts";
import { Dialog } from "../common/dialog.tsx";
import { Icon, IconButton, type IconName } from "../common/icon.tsx";
import { engine, useAnswer } from "./engine.ts";
import { Figure } from "./figure.tsx";
import { useHelp } from "./help.ts";
import { Keypad, keepFocus } from "./keypad.tsx";
import { usePen } from "./pen.ts";
import { UNTOUCHED, useSheet } from "./progress.ts";
import { fill, useWords } from "./words/index.ts";

const ZOOMS = [1, 1.6, 2.4, 3.2];

interface ToolProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  isPressed?: boolean;
  onClick: () => void;
}

function Tool({ icon, label, disabled, isPressed, onClick }: ToolProps): JSX.Element {
  return (
    <button type="button" disabled={disabled} aria-pressed={isPressed} onMouseDown={keepFocus} onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

/** What the browser prints in place of the screen. */
function Printed({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  return (
    <div class="printed" style={{ "--cells": puzzle.area[2], "--shape": puzzle.area[2] / puzzle.area[3] }}>
      <h2>
        {puzzle.kind} · {puzzle.level}
      </h2>
      <p>{puzzle.rules}</p>
      <img src={pictureUrl(puzzle.picture)} alt="" />
      <p class="mono">{puzzle.id}</p>
    </div>
  );
}

export function Game({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { words } = useWords();
  const sheet = useSheet(puzzle.id);
  const help = useHelp(puzzle, sheet);
  const progress = help.answer ?? sheet.history.present;
  const pen = usePen(puzzle, sheet, help.answer !== undefined, (why) => help.say(words[why]));
  const [zoom, setZoom] = useState(0);
  const [question, setQuestion] = useState<"answer" | "restart">();
  const struck = help.hint?.struck;
  const draw = () => engine.draw(puzzle.id, { ...progress, struck });
  const drawn = useAnswer(draw, [progress, struck]).value;
  useTitle(`${puzzle.kind} · ${puzzle.id}`);
  useListener("keydown", (event) => {
    const wanted = historyKey(event);
    if (wanted && !pen.isLocked) {
      event.preventDefault();
      sheet[wanted]();
    }
  });

  const outcome = drawn?.isSolved ? words.solved : drawn?.isFull && words.notYet;
  const text = help.text ?? outcome;
  const message = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (text) {
      message.current?.scrollIntoView({ block: "nearest" });
    }
  }, [text]);
  const tone = help.wrong.length > 0 ? "bad" : text === words.solved ? "good" : "";

  const restart = (): void => sheet.change(() => UNTOUCHED);
  const questions = {
    answer: { title: words.askAnswer, warning: words.answerWarning, yes: words.showAnswer, act: help.showAnswer },
    restart: { title: words.askRestart, warning: words.restartWarning, yes: words.eraseAll, act: restart },
  };
  const asked = question && questions[question];
  const agree = async (): Promise<void> => {
    await asked?.act();
    setQuestion(undefined);
    // Closing the dialogue goes back to its button, which may be far below the grid.
    requestAnimationFrame(() => scrollTo(0, 0));
  };

  return (
    <main class="game">
      <header>
        <a class="button plain" href="./#" aria-label={words.allPuzzles} title={words.allPuzzles}>
          <Icon name="left" />
        </a>
        <div class="caption">
          <h1 tabIndex={-1} ref={takeFocus}>
            {puzzle.kind}
          </h1>
          <p class="quiet">
            {puzzle.level} · <span class="mono">{puzzle.id}</span>
          </p>
        </div>
        <IconButton icon="zoomOut" label={words.zoomOut} disabled={zoom === 0} onClick={() => setZoom(zoom - 1)} />
        <IconButton
          icon="zoomIn"
          label={words.zoomIn}
          disabled={zoom === ZOOMS.length - 1}
          onClick={() => setZoom(zoom + 1)}
        />
      </header>
      <Figure
        play={{ puzzle, progress, pen, isZoomed: zoom > 0, wrong: help.wrong, hint: help.hint }}
        picture={drawn?.picture ?? puzzle.picture}
        zoom={ZOOMS[zoom] ?? 1}
      />
      <div class="side">
        <Keypad puzzle={puzzle} progress={progress} pen={pen} />
        <div class="tools">
          <Tool
            icon="undo"
            label={words.undo}
            disabled={pen.isLocked || sheet.history.past.length === 0}
            onClick={sheet.undo}
          />
          <Tool icon="erase" label={words.erase} disabled={pen.isLocked} onClick={pen.erase} />
          {!pen.isShading && (
            <Tool
              icon="pencil"
              label={words.pencil}
              isPressed={pen.isPencil}
              onClick={() => pen.setPencil(!pen.isPencil)}
            />
          )}
          <Tool icon="check" label={words.check} onClick={help.check} />
          <Tool icon="hint" label={words.hint} disabled={drawn?.isSolved} onClick={help.nextHint} />
        </div>
        <div ref={message} class={text ? `message notice ${tone}` : "message"}>
          <p role="status">
            {help.hint && <strong>{fill(words.hintStage, { stage: help.stage + 1 })}. </strong>}
            {text}
          </p>
          {help.hint && (
            <button type="button" onClick={help.hint.placed.length > 0 ? help.fillIn : help.nextHint}>
              {help.hint.placed.length > 0 ? words.fillIn : words.moreHelp}
            </button>
          )}
          {help.answer && (
            <button type="button" onClick={help.hush}>
              {words.hideAnswer}
            </button>
          )}
        </div>
        {sheet.trouble && (
          <p class="notice bad" role="alert">
            {words[sheet.trouble]}
          </p>
        )}
        <section class="rules">
          <h2>{words.rules}</h2>
          <p>{puzzle.rules}</p>
          <p class="quiet">{words[`${puzzle.input}Help`]}</p>
        </section>
        <div class="more">
          <Tool icon="print" label={words.print} onClick={() => print()} />
          <Tool icon="share" label={words.share} onClick={help.share} />
          <Tool icon="restart" label={words.restart} onClick={() => setQuestion("restart")} />
          <Tool icon="answer" label={words.answer} onClick={() => setQuestion("answer")} />
        </div>
      </div>
      {asked && (
        <Dialog title={asked.title} closeLabel={words.cancel} onClose={() => setQuestion(undefined)}>
          <p>{asked.warning}</p>
          <button type="button" class="primary" onClick={agree}>
            {asked.yes}
          </button>
        </Dialog>
      )}
      <Printed puzzle={puzzle} />
    </main>
  );
}
