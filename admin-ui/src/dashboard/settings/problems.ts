import { __, sprintf } from '@wordpress/i18n';
import type { SettingProblem } from '../../../../bridge/src/model/check-settings.ts';

export const REPEATED = __('Another row has this too. Remove one of the two.', 'yha-bridge');

const BY_CODE: Record<string, string> = {
  changed_meanwhile: __('Someone else has changed this meanwhile.', 'yha-bridge'),
  repeated: REPEATED,
  reserved: __('WordPress keeps its own records under this key. Choose another.', 'yha-bridge'),
  bad_meta_key: __(
    'A meta key has up to 100 English letters, digits, “_”, “.” or “-”. It cannot have spaces or letters such as “ş” and “ı”.',
    'yha-bridge',
  ),
  bad_field_name: __(
    'A field’s name starts with a letter, and has up to 50 letters, digits or “_”.',
    'yha-bridge',
  ),
  taken_field_name: __('Every story already has a field of this name. Choose another name.', 'yha-bridge'),
  bad_hours: __(
    'Give two different times of day with a dash between them, such as 23:00-07:00.',
    'yha-bridge',
  ),
  no_words: __('A line has only signs, which match nothing. Enter a word, or remove the line.', 'yha-bridge'),
  empty_placement: __(
    'This placement would change nothing. Give it the meta field, terms or post type that your theme wants.',
    'yha-bridge',
  ),
  field_required: __('No story can be read without this. Choose a field.', 'yha-bridge'),
  invalid_union: __('Enter a value of up to 500 characters, and whole minutes.', 'yha-bridge'),
  invalid_type: __('Enter a whole number, with no dots or commas.', 'yha-bridge'),
};

/** A refusal of the bridge's, in the user's language. */
export function problemText({ path, code = '', origin, minimum, maximum, names }: SettingProblem): string {
  if (path === 'alertEmail' && code !== 'changed_meanwhile')
    return __('Enter an email address, or leave this empty.', 'yha-bridge');
  if (path.endsWith('.termId')) return __('Choose a category.', 'yha-bridge');
  if (code === 'unknown_field')
    return sprintf(
      __('No story has such a field. These can be used: %s', 'yha-bridge'),
      names?.join(', ') ?? '',
    );
  if (BY_CODE[code]) return BY_CODE[code];
  if (minimum !== undefined) {
    return origin === 'string'
      ? __('This cannot be empty.', 'yha-bridge')
      : sprintf(__('Enter %d or more.', 'yha-bridge'), minimum);
  }
  if (maximum === undefined) return __('This value cannot be used.', 'yha-bridge');
  if (origin === 'string') return sprintf(__('Use at most %d characters.', 'yha-bridge'), maximum);
  if (origin === 'array') return sprintf(__('Use at most %d entries.', 'yha-bridge'), maximum);
  return sprintf(__('Enter %d or less.', 'yha-bridge'), maximum);
}

/** The schema's complaint about one field, or about an entry of a field that is a list of words. */
export function problemAt(problems: SettingProblem[], path: string): string | undefined {
  const problem = problems.findLast(
    (found) => found.path === path || found.path.replace(/\.\d+$/, '') === path,
  );
  return problem && problemText(problem);
}

/** Call it once the problems are drawn. */
export function focusFirstProblem(): void {
  document.querySelector<HTMLElement>('.has-problem :is(input, select, textarea)')?.focus();
}
