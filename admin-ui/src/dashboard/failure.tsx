import { __ } from '@wordpress/i18n';
import type { Failure } from '../../../bridge/src/model/errors.ts';

/** The bridge's own message has the particulars, but only in English. This says it in the user's language. */
const ADVICE: [codes: RegExp, advice: string][] = [
  [
    /^no_(no|id|version|title|lead|body|url|kind)$/,
    __(
      'A field was not where the agency profile expects it. An administrator can correct it on the Set-up screen.',
      'yha-bridge',
    ),
  ],
  [
    /^(bad_json|no_type|unclear_trial|html_too_deep|body_too_complex)$/,
    __(
      'The agency sent something that cannot be read. Tell the agency; the payload is in the delivery log.',
      'yha-bridge',
    ),
  ],
  [/^unknown_format$/, __('The agency uses a newer format. Upgrade the bridge and try again.', 'yha-bridge')],
  [
    /^source_folder$/,
    __('The bridge cannot read the source’s folder. Check that it exists and may be read.', 'yha-bridge'),
  ],
  [
    /^source_login$/,
    __('The source refuses the login. Check the user name, the password and the subscription.', 'yha-bridge'),
  ],
  [
    /^source_signature$/,
    __(
      'A request came with a wrong signature. Give the sender and the bridge the same secret.',
      'yha-bridge',
    ),
  ],
  [
    /^source_(unreachable|refused)$/,
    __(
      'The source is not answering as it should. If this lasts, check its address and tell the agency.',
      'yha-bridge',
    ),
  ],
  [
    /^source_unreadable$/,
    __(
      'The source answered with something other than news. Check its address, its login and how often it is asked.',
      'yha-bridge',
    ),
  ],
  [
    /^(document_\w+|item_\w+|cut_off)$/,
    __('The source sent something that cannot be read. Ask the sender for a corrected copy.', 'yha-bridge'),
  ],
  [
    /^unknown_source$/,
    __(
      'Its source is no longer in the sources file. List it again, restart the bridge and try again.',
      'yha-bridge',
    ),
  ],
  [
    /^api_not_configured$/,
    __('Set YHA_API_URL and YHA_API_KEY for the bridge, and restart it.', 'yha-bridge'),
  ],
  [
    /^api_(unauthorized|forbidden)$/,
    __('The agency’s API refuses the key. Check YHA_API_KEY and the subscription.', 'yha-bridge'),
  ],
  [
    /^api_rate_limited$/,
    __('The agency’s API asked the bridge to slow down. It goes on by itself.', 'yha-bridge'),
  ],
  [
    /^api_(unavailable|unreachable|error|behind)$/,
    __(
      'The agency’s API is not answering as it should. If this lasts, check the network and tell the agency.',
      'yha-bridge',
    ),
  ],
  [
    /^feed_cursor_expired$/,
    __(
      'The feed no longer reaches back to where the bridge left off. Ask the agency about what was missed.',
      'yha-bridge',
    ),
  ],
  [
    /^(api_|feed_|stream_|wrong_item|trial_item|still_truncated)/,
    __(
      'The agency’s API gave an unexpected answer. Check YHA_API_URL and the paths in the agency profile.',
      'yha-bridge',
    ),
  ],
  [
    /^(site_unreachable|plugin_missing|bad_proof)$/,
    __(
      'The bridge does not find this site at its WP_URL. Check that address, and restart the bridge.',
      'yha-bridge',
    ),
  ],
  [
    /^site_redirects$/,
    __('WP_URL redirects. Set it to the address that it redirects to, and restart the bridge.', 'yha-bridge'),
  ],
  [
    /^site_blocks$/,
    __('A firewall or security plugin stops the bridge. Let /yha-haber/v1/ through.', 'yha-bridge'),
  ],
  [
    /^unreadable_reply$/,
    __(
      'WordPress printed something other than its answer. Look for a PHP warning or a cached page.',
      'yha-bridge',
    ),
  ],
  [
    /^(site_error|write_failed|save_failed|unavailable)$/,
    __('WordPress met an error. The site’s PHP log has the cause.', 'yha-bridge'),
  ],
  [
    /^(bad_signature|not_configured)$/,
    __('The site and the bridge do not have the same link key. Give both the same one.', 'yha-bridge'),
  ],
  [/^clock_skew$/, __('The clocks of WordPress and the bridge differ. Set both by NTP.', 'yha-bridge')],
  [
    /^site_mismatch$/,
    __(
      'The bridge is paired with another site. If this site has moved, run "yha-bridge relink".',
      'yha-bridge',
    ),
  ],
  [
    /^media_(host|address|redirects)$/,
    __(
      'The file is at an address that the bridge may not fetch from. If the host is the agency’s, add it to YHA_MEDIA_HOSTS.',
      'yha-bridge',
    ),
  ],
  [
    /^(media_over_site_limit|media_too_large|media_too_many_pixels|too_large)$/,
    __('The file is over a size limit. Both sizes are given below.', 'yha-bridge'),
  ],
  [/^(media_type|type_not_allowed)$/, __('The file is not of a type that is accepted.', 'yha-bridge')],
  [
    /^media_(refused|unreachable|missing)$/,
    __('The file could not be downloaded. Try again, and tell the agency if this lasts.', 'yha-bridge'),
  ],
  [
    /^upload_\w+$/,
    __('WordPress could not store the file. Check the uploads folder and its free space.', 'yha-bridge'),
  ],
];

export function FailureText({ failure: { code, message } }: { failure: Failure }) {
  const [, advice] = ADVICE.find(([codes]) => codes.test(code)) ?? [];
  return (
    <>
      <p>{advice ?? __('The bridge reports:', 'yha-bridge')}</p>
      <p className="yha-technical" lang="en">
        {message}
      </p>
    </>
  );
}
