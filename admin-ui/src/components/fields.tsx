import {
  FormTokenField,
  SearchControl,
  SelectControl,
  TextControl,
  ToggleControl,
} from '@wordpress/components';
import { useEffect, useState } from '@wordpress/element';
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

/** An empty field is NaN, which reaches the schema as null and is refused there. */
export function NumberField({ help, problem, value, onChange, ...props }: FieldProps<number>) {
  return (
    <TextControl
      {...CURRENT_LOOK}
      {...marked(help, problem)}
      {...props}
      type="number"
      value={Number.isNaN(value) ? '' : value}
      onChange={(typed) => onChange(typed === '' ? NaN : Number(typed))}
    />
  );
}

interface SelectProps<Value> extends FieldProps<Value> {
  choices: Choice<Value>[];
}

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
  const offered = known ? choices : [...choices, { value, label: `(${value})` }];
  const keyOf = (choice: Value) => String(choice ?? '');

  function choose(key: string) {
    const chosen = offered.find((choice) => keyOf(choice.value) === key);
    if (chosen) onChange(chosen.value);
  }

  return (
    <SelectControl
      {...CURRENT_LOOK}
      {...marked(help, problem)}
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

export function ToggleField({ label, value, onChange, help, disabled }: FieldProps<boolean>) {
  return <ToggleControl {...NO_MARGIN} {...{ label, onChange, help, disabled }} checked={value} />;
}

interface ListProps extends FieldProps<string[]> {
  suggestions?: string[];
}

export function ListField({ label, value, onChange, problem, suggestions }: ListProps) {
  return (
    <div className={problem ? 'yha-field has-problem' : 'yha-field'}>
      <FormTokenField
        {...CURRENT_LOOK}
        {...{ label, value, suggestions }}
        tokenizeOnBlur
        help=""
        __experimentalExpandOnFocus={Boolean(suggestions?.length)}
        onChange={(tokens) =>
          onChange(tokens.map((token) => (typeof token === 'string' ? token : token.value)))
        }
      />
      {problem && <p className="components-base-control__help">{problem}</p>}
    </div>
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
