// One intent at a time, with a sign of the wait where the user is looking.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Finding, Refused } from "../../common/findings.ts";
import { findingsFrom } from "../engine/failures.ts";
import type { Engine } from "../engine/quick.ts";
import { Project } from "../keeping/project.ts";
import { t } from "../words.ts";
import type { Job } from "./jobs.ts";

export const NOT_LOADED: Finding = {
  message: t("not_loaded"),
  hint: t("not_loaded_hint"),
};

export interface Errand {
  /** What is being waited for. */
  wait: string | undefined;
  findings: Finding[];
  run: (work: () => unknown) => Promise<void>;
  /** Opens the book that a job makes. */
  begin: (job: Job) => Promise<void>;
}

export function useErrand(starting: Promise<Engine>): Errand {
  const [wait, setWait] = useState<string>();
  const [findings, setFindings] = useState<Finding[]>([]);
  const isBusy = useRef(false);
  const run = async (work: () => unknown): Promise<void> => {
    if (isBusy.current) {
      return;
    }
    isBusy.current = true;
    setWait(t("loading"));
    try {
      await starting.catch(() => Promise.reject(new Refused(NOT_LOADED)));
      setWait(t("one_moment"));
      const isLeaving = (await work()) === "leaving";
      setFindings([]);
      // The screen changes a moment later, and must take no second press until then.
      if (isLeaving) {
        return;
      }
    } catch (thrown) {
      setFindings(findingsFrom(thrown));
    }
    isBusy.current = false;
    setWait(undefined);
  };
  const begin = (job: Job): Promise<void> =>
    run(async () => {
      const { isFinished = false, ...bundle } = await job(await starting);
      const project = await Project.create(bundle);
      project.isFinished = isFinished;
      location.hash = `book/${project.id}`;
      return "leaving";
    });
  return { wait, findings, run, begin };
}

export function Waiting({ wait }: { wait: string | undefined }): JSX.Element {
  return (
    <div role="status" class="wait">
      {wait && <progress aria-label={wait} />}
      {wait}
    </div>
  );
}
