// One puzzle, with all that helps to solve it.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../generated/player.js";
import { useAnswer } from "../common/asking.ts";
import { historyKey, pictureUrl, takeFocus, useListener, useTitle } from "../common/browser.ts";
import { Dialog } from "../common/dialog.tsx";
import { Icon, IconButton, type IconName } from "../common/icon.tsx";
import { engine } from "./engine.ts";
import { Figure } from "./figure.tsx";
import { useHelp } from "./help.ts";
import { Keypad, Shades } from "./keypad.tsx";
import { CurrentClue, Listing } from "./listing.tsx";
import { usePen } from "./pen.ts";
import { UNTOUCHED, useSheet } from "./progress.ts";
import { focusGrid, isPlainKey, keepFocus, type Play } from "./slots.ts";
import { Doors } from "./trace.tsx";
import { showGrid } from "./view.ts";
import { useWords } from "./words.ts";

const ZOOMS = [1, 1.6, 2.4, 3.2];
const HELP = {
  digits: "digits_help",
  shade: "shade_help",
  lines: "lines_help",
  letters: "letters_help",
  trace: "trace_help",
  seek: "seek_help",
} as const;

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

function about({ title, by, level }: Puzzle): string[] {
  return [title, by, level].flatMap((part) => part ?? []);
}

/** A key that is meant for the grid reaches it from anywhere, but Space and Enter still press a button. */
function passToGrid(event: KeyboardEvent): void {
  const isPress = event.key === " " || event.key === "Enter";
  const taken = `.figure, dialog, select${isPress ? ", button, a" : ""}`;
  const isForGrid = event.key.length === 1 || /^(Arrow|Backspace|Delete)/.test(event.key);
  if (isForGrid && isPlainKey(event) && event.target instanceof Element && !event.target.closest(taken)) {
    if (focusGrid()?.dispatchEvent(new KeyboardEvent(event.type, event)) === false) {
      event.preventDefault();
      showGrid();
    }
  }
}

/** What the browser prints in place of the screen. */
function Printed({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  return (
    <div class="printed" style={{ "--cells": puzzle.area[2], "--shape": puzzle.area[2] / puzzle.area[3] }}>
      <h2>{[puzzle.kind, ...about(puzzle)].join(" · ")}</h2>
      <p>{puzzle.rules}</p>
      <img src={pictureUrl(puzzle.picture)} alt="" />
      <Listing puzzle={puzzle} />
      {!puzzle.isCarried && <p class="mono">{puzzle.id}</p>}
    </div>
  );
}

export function Game({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { t } = useWords();
  const sheet = useSheet(puzzle.id);
  const help = useHelp(puzzle, sheet);
  const progress = help.answer ?? sheet.history.present;
  const pen = usePen(puzzle, sheet, help.answer !== undefined, (why) => help.say(t(why)));
  const [zoom, setZoom] = useState(0);
  const [question, setQuestion] = useState<"answer" | "restart">();
  const struck = help.hint?.struck;
  const draw = async () => ({ ...(await engine.draw(puzzle.id, { ...progress, struck })), isAnswer: pen.isLocked });
  const drawn = useAnswer(draw, [progress, struck]).value;
  useTitle([puzzle.kind, puzzle.isCarried ? puzzle.title : puzzle.id].filter(Boolean).join(" · "));
  useListener("keydown", (event) => {
    const wanted = historyKey(event);
    if (wanted && !pen.isLocked) {
      event.preventDefault();
      sheet[wanted]();
    }
    passToGrid(event);
  });

  const isSolved = drawn?.isSolved && !drawn.isAnswer;
  const solved = [t("solved"), puzzle.remark].filter(Boolean).join(" ");
  const outcome = isSolved ? solved : drawn?.isFull && !drawn.isAnswer && t("not_yet");
  const text = help.text ?? outcome;
  const message = useRef<HTMLDivElement>(null);
  // A puzzle that was solved on an earlier visit opens at its grid, like any other.
  const opened = useRef(sheet.history);
  useEffect(() => {
    if (text && (help.text || sheet.history !== opened.current)) {
      message.current?.scrollIntoView({ block: "nearest" });
    }
  }, [text]);
  const tone = help.wrong.length > 0 ? "bad" : text === solved ? "good" : "";

  const restart = (): void => {
    help.hush();
    sheet.change(() => UNTOUCHED);
  };
  const questions = {
    answer: { title: t("ask_answer"), warning: t("answer_warning"), yes: t("show_answer"), act: help.showAnswer },
    restart: { title: t("ask_restart"), warning: t("restart_warning"), yes: t("erase_all"), act: restart },
  };
  const asked = question && questions[question];
  const agree = async (): Promise<void> => {
    await asked?.act();
    setQuestion(undefined);
    // Closing the dialogue goes back to its button, which may be far below the grid.
    requestAnimationFrame(() => scrollTo(0, 0));
  };

  const play: Play = { puzzle, progress, pen, isZoomed: zoom > 0, wrong: help.wrong, hint: help.hint };
  const isWriting = puzzle.input === "digits" || puzzle.input === "letters";
  const listing = <Listing puzzle={puzzle} progress={progress} pen={pen} />;
  const fillIn = (): void => pen.choose(help.fillIn() ?? pen.slot);
  const hideAnswer = (): void => {
    help.hush();
    focusGrid();
  };

  return (
    <main class={`game by-${puzzle.input}`}>
      <header>
        <a class="button plain" href="./#" aria-label={t("all_puzzles")} title={t("all_puzzles")}>
          <Icon name="left" />
        </a>
        <div class="caption">
          <h1 tabIndex={-1} ref={takeFocus}>
            {puzzle.kind}
          </h1>
          <p class="quiet">
            <span>{about(puzzle).join(" · ")}</span> {!puzzle.isCarried && <span class="mono">{puzzle.id}</span>}
          </p>
        </div>
        <IconButton icon="zoomOut" label={t("zoom_out")} disabled={zoom === 0} onClick={() => setZoom(zoom - 1)} />
        <IconButton
          icon="zoomIn"
          label={t("zoom_in")}
          disabled={zoom === ZOOMS.length - 1}
          onClick={() => setZoom(zoom + 1)}
        />
      </header>
      <Figure play={play} picture={drawn?.picture ?? puzzle.picture} zoom={ZOOMS[zoom] ?? 1} />
      <div class="side">
        <CurrentClue play={play} />
        {isWriting && <Keypad play={play} />}
        {pen.isShading && <Shades play={play} />}
        {puzzle.input === "trace" && <Doors play={play} />}
        {!isWriting && listing}
        <div class="tools">
          <Tool
            icon="undo"
            label={t("undo")}
            disabled={pen.isLocked || sheet.history.past.length === 0}
            onClick={sheet.undo}
          />
          {isWriting && <Tool icon="erase" label={t("erase")} disabled={pen.isLocked} onClick={pen.erase} />}
          {puzzle.input === "digits" && (
            <Tool
              icon="pencil"
              label={t("pencil")}
              isPressed={pen.isPencil}
              onClick={() => pen.setPencil(!pen.isPencil)}
            />
          )}
          <Tool icon="check" label={t("check")} onClick={help.check} />
          {puzzle.hasHints && <Tool icon="hint" label={t("hint")} disabled={drawn?.isSolved} onClick={help.nextHint} />}
          <Tool icon="answer" label={t("answer")} onClick={() => setQuestion("answer")} />
        </div>
        {puzzle.input === "letters" && (
          <div class="tools reveal">
            <Tool
              icon="hint"
              label={t("show_letter")}
              disabled={pen.isLocked}
              onClick={() => help.reveal([pen.slot])}
            />
            <Tool
              icon="hint"
              label={t("show_word")}
              disabled={pen.isLocked}
              onClick={() => help.reveal([pen.slot, ...pen.word])}
            />
          </div>
        )}
        <div ref={message} class={text ? `message notice ${tone}` : "message"}>
          <p role="status">
            {help.hint && <strong>{t("hint_stage", { stage: help.stage + 1 })}. </strong>}
            {text}
          </p>
          {help.hint && (
            <button type="button" onClick={help.hint.placed.length > 0 ? fillIn : help.nextHint}>
              {help.hint.placed.length > 0 ? t("fill_in") : t("more_help")}
            </button>
          )}
          {help.answer && (
            <button type="button" onClick={hideAnswer}>
              {t("hide_answer")}
            </button>
          )}
        </div>
        {sheet.trouble && (
          <p class="notice bad" role="alert">
            {t(sheet.trouble)}
          </p>
        )}
        {isWriting && listing}
        <section class="rules">
          <h2>{t("rules")}</h2>
          <p>{puzzle.rules}</p>
          <p class="quiet">
            {t(HELP[puzzle.input])} {!isWriting && t("hold_help")}
          </p>
        </section>
        <div class="more">
          <Tool icon="print" label={t("print")} onClick={() => print()} />
          <Tool icon="share" label={t("share")} onClick={help.share} />
          <Tool icon="restart" label={t("restart")} onClick={() => setQuestion("restart")} />
        </div>
      </div>
      {asked && (
        <Dialog title={asked.title} closeLabel={t("cancel")} onClose={() => setQuestion(undefined)}>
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
