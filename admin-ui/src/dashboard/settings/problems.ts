import { __, sprintf } from '@wordpress/i18n';
import type { SettingProblem } from '../../../../bridge/src/model/check-settings.ts';

function wording({ path, code, origin, minimum, maximum }: SettingProblem): string {
  if (code === 'changed_meanwhile') return __('Someone else has changed this meanwhile.', 'yha-bridge');
  if (code === 'repeated') return __('An earlier row has this already. Remove one of the two.', 'yha-bridge');
  if (code === 'reserved')
    return __('WordPress keeps its own records under this key. Choose another.', 'yha-bridge');
  if (path === 'alertEmail') return __('Enter an email address, or leave this empty.', 'yha-bridge');
  if (path.endsWith('.termId')) return __('Choose a category.', 'yha-bridge');
  if (path.endsWith('.key'))
    return __('Enter a meta key of up to 100 letters, digits, “_”, “.” or “-”.', 'yha-bridge');
  if (code === 'invalid_key')
    return __(
      'Enter a meta key of letters, digits, “_”, “.” or “-” that WordPress does not use itself.',
      'yha-bridge',
    );
  if (code === 'invalid_union')
    return __('Enter a value of up to 500 characters, and whole minutes.', 'yha-bridge');
  if (code === 'invalid_type') return __('Enter a whole number, with no dots or commas.', 'yha-bridge');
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
  return problem && wording(problem);
}
