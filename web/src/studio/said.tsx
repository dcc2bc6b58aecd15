import type { JSX } from "preact";
import { capitalised, type Finding, sentence } from "../common/findings.ts";
import { adviceOn } from "./advice.ts";

/** A message may start with a key or a file's name, whose case matters. */
function written(text: string): string {
  return sentence(/^[a-z]+[ ,:]/.test(text) ? capitalised(text) : text);
}

/** A finding with its hint. */
export function Said({ finding }: { finding: Finding }): JSX.Element {
  const place = finding.file && finding.line ? ` (${finding.file}, line ${finding.line})` : "";
  return (
    <span>
      <strong>{written(finding.message + place)}</strong> {finding.hint && written(adviceOn(finding))}
    </span>
  );
}

export function Refusals({ findings }: { findings: Finding[] }): JSX.Element {
  return (
    <div class="refusals" role="alert">
      {findings.map((finding) => (
        <p key={finding.message} class="notice bad">
          <Said finding={finding} />
        </p>
      ))}
    </div>
  );
}
