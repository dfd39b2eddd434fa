import { __ } from '@wordpress/i18n';
import type { SourceProblem } from '../../../../bridge/src/model/source.ts';
import type { Kind } from './kinds.ts';

const BY_CODE: Partial<Record<SourceProblem['code'], string>> = {
  missing: __('This cannot be empty.', 'yha-bridge'),
  locked: __('This is set on the bridge’s server, and can be changed only there.', 'yha-bridge'),
  retype_secret: __(
    'The address now leads to another server. Type the password or key again, so that the saved one is not sent there by mistake.',
    'yha-bridge',
  ),
  secret_missing: __(
    'The restored backup did not hold this, or its secret part. Enter it again.',
    'yha-bridge',
  ),
  id_taken: __('Someone else has just added this source. Look for it in the list.', 'yha-bridge'),
  changed_meanwhile: __(
    'Someone else has changed this meanwhile. Their value is shown; change it again if you need to.',
    'yha-bridge',
  ),
  too_many: __('There can be at most 100 sources. Remove one first.', 'yha-bridge'),
};

const AGENCY_NUMBER = __('Enter the agency’s number for it, and not its name.', 'yha-bridge');

/** What a value that was refused should look like. */
const BY_KEY: Record<string, string> = {
  url: __('Enter a whole address, such as https://example.com/rss.', 'yha-bridge'),
  name: __('Enter a name of up to 100 characters.', 'yha-bridge'),
  secret: __('Copy the whole secret. It starts with whsec_.', 'yha-bridge'),
  everySeconds: __('Enter whole seconds, from 1 to 86400.', 'yha-bridge'),
  quietMinutes: __('Enter a whole number, with no dots or commas.', 'yha-bridge'),
  mediaHosts: __('Enter host names alone, such as foto.example.com.', 'yha-bridge'),
  creditLine: __('Use at most 300 characters, and in braces only the fields that are listed.', 'yha-bridge'),
  'query.city': AGENCY_NUMBER,
  'query.category': AGENCY_NUMBER,
  'query.topCategory': AGENCY_NUMBER,
  'query.language': AGENCY_NUMBER,
  'query.package': AGENCY_NUMBER,
};

export function sourceProblemText({ path, code }: SourceProblem, kind: Kind): string {
  if (kind === 'yha' && path === 'url' && code === 'invalid')
    return __('Enter the API’s address. It starts with https://.', 'yha-bridge');
  return BY_CODE[code] ?? BY_KEY[path] ?? __('This value cannot be used.', 'yha-bridge');
}
