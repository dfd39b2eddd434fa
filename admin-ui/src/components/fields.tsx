import {
  SearchControl,
  SelectControl,
  TextareaControl,
  TextControl,
  ToggleControl,
} from '@wordpress/components';
import { useEffect, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Choice } from '../api/desk.ts';

/** WordPress 7.1's look. Earlier versions have to be asked for it, and warn in the console otherwise. */
export const NO_MARGIN = { __nextHasNoMarginBottom: true };
const CURRENT_LOOK = { ...NO_MARGIN, __next40pxDefaultSize: true };

const TYPING_PAUSE_MS = 300;

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  help?: string;
  /** Takes the place of `help`, and marks the field as invalid. */
  problem?: string;
  hideLabelFromVision?: boolean;
  disabled?: boolean;
}

function marked(help: string | undefined, problem: string | undefined) {
  if (!problem) return { help, className: 'yha-field' };
  return { help: problem, className: 'yha-field has-problem', 'aria-invalid': true };
}

interface TextProps extends FieldProps<string> {
  type?: 'email' | 'url' | 'password' | 'date';
  placeholder?: string;
  autoComplete?: string;
}

export function TextField({ help, problem, ...props }: TextProps) {
  return <TextControl {...CURRENT_LOOK} {...marked(help, problem)} {...props} />;
}

/** Keeps showing the text as it was typed, for as long as it still parses to the current value. */
function useTyped<Value>(
  value: Value,
  write: (value: Value) => string,
  read: (typed: string) => Value,
  onChange: (value: Value) => void,
) {
  const [typed, setTyped] = useState(write(value));
  return {
    value: write(read(typed)) === write(value) ? typed : write(value),
    onChange(text: string) {
      setTyped(text);
      onChange(read(text));
    },
  };
}

/** `1.000` is a thousand to one reader and one to another, so only digits are a number. */
function readNumber(typed: string): number {
  if (typed.trim() === '') return NaN;
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : Infinity;
}

/** An empty field is NaN and an unreadable one Infinity. Both reach the schema as null, and are refused there. */
export function NumberField({ help, problem, value, onChange, ...props }: FieldProps<number>) {
  const typed = useTyped(
    value,
    (number) => (Number.isNaN(number) ? '' : String(number)),
    readNumber,
    onChange,
  );
  return (
    <TextControl {...CURRENT_LOOK} {...marked(help, problem)} {...props} {...typed} inputMode="numeric" />
  );
}

interface SelectProps<Value> extends FieldProps<Value> {
  choices: Choice<Value>[];
}

export const GONE = __('This has been deleted from the site. Choose another.', 'yha-bridge');
export const goneLabel = (id: number) => sprintf(__('No longer on the site (%s)', 'yha-bridge'), String(id));

/** A value that is no longer among the choices, such as a deleted category, is shown as it is stored. */
export function SelectField<Value>({
  help,
  problem,
  value,
  choices,
  onChange,
  ...props
}: SelectProps<Value>) {
  const known = choices.some((choice) => choice.value === value);
  const offered = known
    ? choices
    : [...choices, { value, label: typeof value === 'number' ? goneLabel(value) : String(value) }];
  const keyOf = (choice: Value) => String(choice ?? '');

  function choose(key: string) {
    const chosen = offered.find((choice) => keyOf(choice.value) === key);
    if (chosen) onChange(chosen.value);
  }

  return (
    <SelectControl
      {...CURRENT_LOOK}
      {...marked(help, problem ?? (known || typeof value !== 'number' ? undefined : GONE))}
      {...props}
      value={keyOf(value)}
      options={offered.map((choice) => ({ value: keyOf(choice.value), label: choice.label }))}
      onChange={choose}
    />
  );
}

export function choicesOf<Value extends string>(labels: Record<Value, string>): Choice<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

export function ToggleField({ label, value, onChange, help, problem, disabled }: FieldProps<boolean>) {
  return (
    <ToggleControl
      {...NO_MARGIN}
      {...marked(help, problem)}
      {...{ label, onChange, disabled }}
      checked={value}
    />
  );
}

const linesOf = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** One entry on each line, since a name may have a comma in it. */
export function ListField({ label, value, onChange, help, problem, disabled }: FieldProps<string[]>) {
  const typed = useTyped(value, (entries) => entries.join('\n'), linesOf, onChange);
  return (
    <TextareaControl
      {...NO_MARGIN}
      {...marked(help, problem)}
      {...typed}
      label={label}
      disabled={disabled}
      placeholder={__('One on each line.', 'yha-bridge')}
      rows={Math.max(2, value.length + 1)}
    />
  );
}

/** Adds one of the choices to something else, and shows no value of its own. */
export function AddField<Value>({
  label,
  choices,
  onAdd,
}: {
  label: string;
  choices: Choice<Value>[];
  onAdd: (value: Value) => void;
}) {
  if (choices.length === 0) return null;
  return (
    <SelectField<Value | undefined>
      label={label}
      value={undefined}
      choices={[{ value: undefined, label: __('Add…', 'yha-bridge') }, ...choices]}
      onChange={(value) => value !== undefined && onAdd(value)}
    />
  );
}

/** Reports its text once the typing pauses. */
export function SearchField({ label, value, onChange }: FieldProps<string>) {
  const [typed, setTyped] = useState(value);
  const [followed, setFollowed] = useState(value);
  // The value also changes from outside, by Back or by a saved search.
  if (value !== followed) {
    setFollowed(value);
    setTyped(value);
  }
  useEffect(() => {
    if (typed === value) return;
    const timer = window.setTimeout(() => onChange(typed), TYPING_PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [typed, value, onChange]);

  return (
    <SearchControl
      {...NO_MARGIN}
      className="yha-search"
      label={label}
      placeholder={label}
      maxLength={200}
      value={typed}
      onChange={setTyped}
    />
  );
}
