import type { ComponentProps, JSX } from "preact";
import { Dialog as AnyDialog } from "../common/dialog.tsx";
import { t } from "./words.ts";

export function Dialog(props: Omit<ComponentProps<typeof AnyDialog>, "closeLabel">): JSX.Element {
  return <AnyDialog {...props} closeLabel={t("close")} />;
}
