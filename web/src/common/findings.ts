// What the engine throws.

import type * as engine from "../../generated/player.js";

/** Keys and positions, from the top of a spec. */
export type Path = readonly engine.PathStep[];

/** Those that a page makes itself have only a message and a hint. */
export type Finding = Pick<engine.Finding, "message"> & Partial<Omit<engine.Finding, "path">> & { path?: Path };

/** A page's own, in the form of the engine's. */
export class Refused extends Error {
  readonly findings: Finding[];

  constructor(finding: Finding) {
    super(finding.message);
    this.findings = [finding];
  }
}

/** A file of the site has not arrived. It is known by its name, which is all that leaves a worker. */
export class NotFetched extends Error {
  override readonly name = "NotFetched";
}

export function isNotFetched(thrown: unknown): boolean {
  return thrown instanceof Error && thrown.name === "NotFetched";
}

/** Anything else that is thrown is a failure of the browser's or of ours. */
export function isRefusal(thrown: unknown): thrown is engine.Refusal | Refused {
  return typeof thrown === "object" && thrown !== null && "findings" in thrown;
}

export function findingsOf(thrown: unknown): Finding[] {
  if (isRefusal(thrown)) {
    return thrown.findings;
  }
  return [{ message: thrown instanceof Error ? thrown.message : String(thrown) }];
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The engine's messages have no full stop. */
export function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}
