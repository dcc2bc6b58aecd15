// The plain fields. Each stands for the key at its `path`, and shows what was found wrong there.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Finding, Path } from "../../common/findings.ts";
import { fieldId, numberIfWhole, setting, startsWith, useEditor } from "../editor.ts";
import { isPrompt } from "../prompts.ts";
import { Said } from "../said.tsx";
import type { Change } from "../types.ts";
import { displacing, type Follow, followed } from "./rivals.ts";

export interface FieldProps {
  path: Path;
  label: string;
  help?: string;
}

export function useFindings(path: Path, isExact = false): Finding[] {
  const isHere = ({ path: found = [] }: Finding): boolean =>
    startsWith(found, path) && (!isExact || found.length === path.length);
  return useEditor().findings.filter(isHere);
}

/** What stands under a field. `isExact` leaves out what belongs to the fields within. */
export function Remarks({ path, help, isExact }: { path: Path; help?: string; isExact?: boolean }): JSX.Element {
  const editor = useEditor();
  return (
    <div id={`${fieldId(path)}-remarks`} class="remarks">
      {useFindings(path, isExact).map((finding) => (
        <p key={finding.message} class={isPrompt(editor, finding) ? "notice" : "notice bad"}>
          <Said finding={finding} />
        </p>
      ))}
      {help && <p class="quiet">{help}</p>}
    </div>
  );
}

/** What ties a control to its label and its remarks. */
export function useControl(path: Path): { id: string; "aria-invalid": boolean; "aria-describedby": string } {
  const [id, editor] = [fieldId(path), useEditor()];
  return {
    id,
    "aria-invalid": useFindings(path).some((finding) => !isPrompt(editor, finding)),
    "aria-describedby": `${id}-remarks`,
  };
}

export function Field({ path, label, help, children }: FieldProps & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <label for={fieldId(path)}>{label}</label>
      {children}
      <Remarks path={path} help={help} />
    </div>
  );
}

/** Several controls for one key. */
export function Group({ path, label, help, children }: FieldProps & { children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="field" id={fieldId(path)} tabIndex={-1} aria-describedby={`${fieldId(path)}-remarks`}>
      <legend>{label}</legend>
      {children}
      <Remarks path={path} help={help} />
    </fieldset>
  );
}

interface TextProps extends FieldProps {
  as?: "number" | "date" | "passage" | "code";
  placeholder?: string;
  /** Whether the key stays when the field is emptied. */
  keepsKey?: boolean;
  /** The keys that cannot stand beside this one. */
  rivals?: readonly string[];
  follow?: Follow;
}

export function TextField(props: TextProps): JSX.Element {
  const { path, as, placeholder, keepsKey, rivals, follow } = props;
  const editor = useEditor();
  const onInput = ({ currentTarget: { value } }: { currentTarget: { value: string } }): void => {
    const typed = as === "number" ? numberIfWhole(value) : value;
    const own = displacing(editor, path, value === "" && !keepsKey ? null : typed, rivals);
    editor.apply(followed(editor, own, follow), path);
  };
  const control = { ...useControl(path), value: editor.text(path), placeholder, onInput };
  // A field of one line would drop the line breaks of a title.
  const isLong = as === "passage" || as === "code" || control.value.includes("\n");
  return (
    <Field {...props}>
      {isLong && <textarea {...control} rows={4} class={as === "code" ? "mono" : ""} spellcheck={as !== "code"} />}
      {!isLong && as === "date" && <input {...control} type="date" max="2999-12-31" />}
      {!isLong && as !== "date" && <input {...control} type="text" inputMode={as === "number" ? "numeric" : "text"} />}
    </Field>
  );
}

export type Option = readonly [value: string, label: string];

/** A value that is not among the options is shown as it stands. */
export function Options({ options, value }: { options: readonly Option[]; value: string }): JSX.Element {
  const all = options.some(([known]) => known === value) ? options : [...options, [value, value] as const];
  return (
    <>
      {all.map(([known, label]) => (
        <option key={known} value={known}>
          {label}
        </option>
      ))}
    </>
  );
}

interface SelectProps extends FieldProps {
  options: readonly Option[];
  /** Made with a choice. */
  also?: (chosen: string) => Change[];
}

/** If the key is absent, the first option holds. One whose value is empty removes the key. */
export function SelectField(props: SelectProps): JSX.Element {
  const editor = useEditor();
  const value = editor.text(props.path) || (props.options[0]?.[0] ?? "");
  const choose = (chosen: string): void => {
    const change = setting(
      props.path,
      chosen === "" ? null : ({ true: true, false: false }[chosen] ?? numberIfWhole(chosen)),
    );
    editor.change([change, ...(props.also?.(chosen) ?? [])]);
  };
  return (
    <Field {...props}>
      <select {...useControl(props.path)} value={value} onChange={(event) => choose(event.currentTarget.value)}>
        <Options options={props.options} value={value} />
      </select>
    </Field>
  );
}

interface CheckProps extends FieldProps {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Check({ path, label, help, isOn, onChange }: CheckProps): JSX.Element {
  return (
    <div class="check">
      <input {...useControl(path)} type="checkbox" checked={isOn} onChange={(e) => onChange(e.currentTarget.checked)} />
      <label for={fieldId(path)}>{label}</label>
      <Remarks path={path} help={help} />
    </div>
  );
}

/** `usual` holds if the key is absent. Where that is not known, the key is always written. */
export function Switch(props: FieldProps & { usual: boolean | undefined }): JSX.Element {
  const editor = useEditor();
  const isOn = (editor.at(props.path) ?? props.usual) === true;
  return <Check {...props} isOn={isOn} onChange={(on) => editor.set(props.path, on === props.usual ? null : on)} />;
}

interface ChipProps {
  /** Radio buttons share it; without one, any number can be chosen. */
  name?: string;
  isOn: boolean;
  onChoose: () => void;
  children: ComponentChildren;
}

/** One of several things to choose from, by word or by picture. */
export function Chip({ name, isOn, onChoose, children }: ChipProps): JSX.Element {
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    // It is the spec that says what is chosen.
    currentTarget.checked = isOn;
    onChoose();
  };
  return (
    <label class="chip">
      <input type={name ? "radio" : "checkbox"} name={name} checked={isOn} onChange={onChange} />
      {children}
    </label>
  );
}

interface FoldProps {
  title: string;
  /** The keys within: a finding at one of them opens it. */
  paths: Path[];
  /** Whether its fields exist only while it is open. */
  isLazy?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, paths, isLazy, children }: FoldProps): JSX.Element {
  const isFaulty = useEditor().findings.some(({ path = [] }) => paths.some((start) => startsWith(path, start)));
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class="fold"
      ref={(details) => void (isFaulty && details?.setAttribute("open", ""))}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{title}</summary>
      <div class="stack">{(!isLazy || isOpen || isFaulty) && children}</div>
    </details>
  );
}
