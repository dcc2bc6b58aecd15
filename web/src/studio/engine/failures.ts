import { type Finding, findingsOf, isNotFetched } from "../../common/findings.ts";
import { t } from "../words.ts";

export const NOT_FETCHED: Finding = { message: t("not_fetched"), hint: t("not_fetched_hint") };

/** Of anything that a worker throws. */
export function findingsFrom(thrown: unknown): Finding[] {
  return isNotFetched(thrown) ? [NOT_FETCHED] : findingsOf(thrown);
}
