import type { META_FIELDS, Settings } from '../model/settings.ts';
import type { Story } from '../model/story.ts';
import { escapeField } from './escape.ts';

/** Post meta by key. The values are HTML-escaped, since many themes print them as they are. */
export function metaFor(
  story: Story,
  settings: Pick<Settings, 'metaMap' | 'creditLine'>,
): Record<string, string> {
  const values: Record<(typeof META_FIELDS)[number], string> = {
    no: story.no,
    version: String(story.version),
    title: story.title,
    lead: story.lead,
    category: story.category ?? '',
    flash: story.flash ? '1' : '0',
    credit: settings.creditLine,
  };
  return Object.fromEntries(settings.metaMap.map(({ field, key }) => [key, escapeField(values[field])]));
}
