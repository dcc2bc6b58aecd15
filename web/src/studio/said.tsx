import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Answer } from "../common/asking.ts";
import { capitalised, type Finding, sentence } from "../common/findings.ts";
import { findingsFrom } from "./engine/failures.ts";
import { t } from "./words.ts";

/** A message may start with a key or a file's name, whose case matters. */
function written(text: string): string {
  return sentence(/^\p{Ll}+(-l[aeo]s?)?([ ,:’]|$)/u.test(text) ? capitalised(text) : text);
}

/** A finding with its hint. */
export function Said({ finding }: { finding: Finding }): JSX.Element {
  const place =
    finding.file && finding.line ? ` (${t("file_and_line", { file: finding.file, line: finding.line })})` : "";
  return (
    <span>
      <strong>{written(finding.message + place)}</strong> {finding.hint && written(finding.hint)}
    </span>
  );
}

export function Refusals({ findings }: { findings: Finding[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void (findings.length > 0 && box.current?.scrollIntoView({ block: "nearest" })), [findings]);
  return (
    <div ref={box} class="refusals" role="alert">
      {findings.map((finding) => (
        <p key={finding.message} class="notice bad">
          <Said finding={finding} />
        </p>
      ))}
    </div>
  );
}

/** Why there is no answer, if it has failed. */
export function Unanswered({ thrown, retry }: Answer<unknown>): JSX.Element | null {
  const [finding] = thrown === undefined ? [] : findingsFrom(thrown);
  return finding ? (
    <p class="notice bad" role="alert">
      <Said finding={finding} />{" "}
      <button type="button" onClick={retry}>
        {t("try_again")}
      </button>
    </p>
  ) : null;
}
