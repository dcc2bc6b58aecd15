import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { capitalised, type Finding, sentence } from "../common/findings.ts";
import { adviceOn } from "./advice.ts";
import { inOwnWords } from "./words/engine.ts";
import { t } from "./words/index.ts";

/** A message may start with a key or a file's name, whose case matters. */
function written(text: string): string {
  return sentence(/^\p{Ll}+(-l[aeo]s?)?([ ,:’]|$)/u.test(text) ? capitalised(text) : text);
}

/** A finding with its hint. */
export function Said({ finding }: { finding: Finding }): JSX.Element {
  const place =
    finding.file && finding.line ? ` (${t("{file}, line {line}", { file: finding.file, line: finding.line })})` : "";
  return (
    <span>
      <strong>{written(inOwnWords(finding.message) + place)}</strong> {finding.hint && written(adviceOn(finding))}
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
