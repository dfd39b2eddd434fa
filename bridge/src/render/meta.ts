import { isMediaField, type MediaMetaField, ownField, type STORY_META_FIELDS } from '../model/own-fields.ts';
import type { Settings } from '../model/settings.ts';
import type { Story } from '../model/story.ts';
import { fillCredit } from './credit.ts';
import { escapeField } from './escape.ts';

/** Post meta by key. The values are HTML-escaped, since many themes print them as they are. */
export function metaFor(
  story: Story,
  settings: Pick<Settings, 'metaMap' | 'creditLine'>,
): Record<string, string> {
  const values: Record<(typeof STORY_META_FIELDS)[number], string> = {
    no: story.no,
    version: String(story.version),
    title: story.title,
    lead: story.lead,
    category: story.category ?? '',
    flash: story.flash ? '1' : '0',
    credit: fillCredit(settings.creditLine, story),
  };
  const fields = { ...story.fields, ...values };
  return Object.fromEntries(
    settings.metaMap
      .filter(({ field }) => !isMediaField(field))
      .map(({ field, key }) => [key, escapeField(ownField({ fields }, field))]),
  );
}

/** By key, the fields that the plugin fills, since only it knows the attachments. Undefined when there are none. */
export function mediaMetaFor({
  metaMap,
}: Pick<Settings, 'metaMap'>): Record<string, MediaMetaField> | undefined {
  const entries = metaMap.flatMap(({ field, key }) => (isMediaField(field) ? [[key, field] as const] : []));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
