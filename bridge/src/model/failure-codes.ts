/** Every code that a failure can have, by area. Codes are stored, and shown in logs and metrics, so none is renamed. */

/** A delivery or an item that cannot be read. */
export const READING_CODES = [
  'no_title',
  'no_no',
  'no_id',
  'no_version',
  'no_lead',
  'no_body',
  'no_url',
  'no_kind',
  'no_type',
  'bad_json',
  'cut_off',
  'unclear_trial',
  'unknown_format',
  'html_too_deep',
  'body_too_complex',
] as const;

/** The documents of the other agencies and feeds. */
export const FORMAT_CODES = [
  'document_malformed',
  'document_too_large',
  'document_encoding',
  'document_unknown',
  'item_without_headline',
  'item_without_identity',
  'item_malformed',
  'trial_item',
] as const;

/** Reaching a source. */
export const SOURCE_CODES = [
  'source_folder',
  'source_login',
  'source_forbidden',
  'source_private_address',
  'source_web_page',
  'source_redirect',
  'source_declared',
  'source_signature',
  'secret_missing',
  'source_unreachable',
  'source_refused',
  'source_unreadable',
  'unknown_source',
] as const;

/** YHA's API and feed. */
export const AGENCY_API_CODES = [
  'api_not_configured',
  'api_unauthorized',
  'api_forbidden',
  'api_rate_limited',
  'api_unavailable',
  'api_unreachable',
  'api_error',
  'api_behind',
  'api_not_found',
  'api_redirect',
  'api_refused',
  'api_not_json',
  'api_reply_too_large',
  'still_truncated',
  'wrong_item',
  'feed_stuck',
  'feed_unreadable',
  'feed_cursor_expired',
  'stream_not_sse',
] as const;

/** WooCommerce. */
export const SHOP_CODES = [
  'no_topic',
  'shop_unreachable',
  'shop_refused',
  'shop_sent_error',
  'listener_crashed',
] as const;

/** A call between the bridge and the plugin, in either direction. */
export const LINK_CODES = [
  'site_unreachable',
  'site_redirects',
  'site_blocks',
  'site_error',
  'site_mismatch',
  'plugin_missing',
  'unreadable_reply',
  'invalid_reply',
  'bad_proof',
  'bad_signature',
  'bad_request',
  'clock_skew',
  'protocol_mismatch',
  'older_bridge',
  'older_plugin',
  'not_configured',
  'too_large',
  'unavailable',
  'bridge_unreachable',
  'cannot_start',
  'not_the_bridge',
  'wrong_path',
  'unknown_route',
] as const;

/** The plugin cannot write a post. */
export const POST_CODES = [
  'write_failed',
  'save_failed',
  'not_saved',
  'unknown_post_type',
  'post_gone',
  'post_taken',
  'second_post',
] as const;

/** Fetching or storing a photo or video. */
export const MEDIA_CODES = [
  'media_host',
  'media_address',
  'media_redirects',
  'media_refused',
  'media_unreachable',
  'media_missing',
  'media_overwritten',
  'media_too_large',
  'media_too_many_pixels',
  'media_over_site_limit',
  'media_type',
  'type_not_allowed',
  'upload_failed',
  'upload_refused',
  'upload_altered',
  'upload_overtaken',
] as const;

/** The bridge's own faults. */
export const BRIDGE_CODES = ['internal', 'kills_the_bridge'] as const;

/** Backups, and the restore of one. */
export const BACKUP_CODES = [
  'no_room',
  'backup_failed',
  'database_damaged',
  'restore_refused',
  'download_gone',
] as const;

/** `Admin/Causes.php` words each of these in the reader's language. */
export const WORDED_CODES = [
  ...READING_CODES,
  ...FORMAT_CODES,
  ...SOURCE_CODES,
  ...AGENCY_API_CODES,
  ...SHOP_CODES,
  ...LINK_CODES,
  ...POST_CODES,
  ...MEDIA_CODES,
  ...BRIDGE_CODES,
  ...BACKUP_CODES,
];

/** Refusals that only a screen meets. `admin-ui/src/api/failures.ts` words them. */
export type DeskRefusalCode =
  | 'unknown_story'
  | 'cancelled'
  | 'nothing_readable'
  | 'too_many_searches'
  | 'unknown_delivery'
  | 'forbidden'
  | 'repeated_call';

/** These stop the start, and are shown only in English. */
type StartCode =
  | 'bad_configuration'
  | 'bad_profile'
  | 'unreadable_file'
  | 'cannot_listen'
  | 'no_sqlite'
  | 'already_serving'
  | 'older_bridge_serving'
  | 'database_unusable'
  | 'database_too_new'
  | 'cannot_back_up';

/** These end a command or go to the log, and are shown only in English. */
type CommandCode =
  | 'usage'
  | 'bad_setting'
  | 'no_database'
  | 'env_exists'
  | 'cannot_write'
  | 'not_a_file'
  | 'in_data_dir'
  | 'file_exists'
  | 'plugin_not_built'
  | 'site_behind'
  | 'ambiguous_delivery'
  | 'empty_file'
  | 'agency_off'
  | 'shop_off'
  | 'not_serving'
  | 'not_delivered'
  | 'door_unreachable'
  | 'pages_unreachable'
  | 'unknown_meta_key'
  | 'bad_number'
  | 'locked';

export type FailureCode = (typeof WORDED_CODES)[number] | DeskRefusalCode | StartCode | CommandCode;
