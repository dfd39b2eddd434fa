/** `send --dry-run`: how the profile reads one of YHA's payloads, and the post that it would become. */
import { readDataDir } from '../../config/config.ts';
import { readEnvironment } from '../../config/environment.ts';
import type { MappedField } from '../../model/mapping.ts';
import { settingsSchema } from '../../model/settings.ts';
import { YHA } from '../../model/source.ts';
import { explainMapping } from '../../sources/yha/explain.ts';
import { changeProfile, loadProfile } from '../../sources/yha/profile.ts';
import { hasDatabase } from '../../store/database.ts';
import { withoutNotice } from '../../stories/notices/without-notice.ts';
import { withStore, withStoreOrEmpty } from '../database/open-store.ts';
import { section, table } from '../output/format.ts';
import type { Report } from '../output/report.ts';
import { composePost, describePost, effectOf, effectOfNotice } from './post-preview.ts';

export async function previewPayload(body: Buffer): Promise<Report> {
  const environment = readEnvironment();
  const isStored = hasDatabase(readDataDir(environment));
  const settings = isStored ? await withStore((store) => store.settings.read()) : settingsSchema.parse({});
  const profile = changeProfile(loadProfile(environment.YHA_PROFILE ?? null), settings.profile);
  const { event, fields, leftOver } = explainMapping(body, profile);
  const sent = event.content.kind === 'story' ? event.content.story : null;
  const story = sent && (await withStoreOrEmpty((store) => withoutNotice(store, sent)));
  const known = story && isStored ? await withStore((store) => store.stories.find(story.no)) : undefined;
  const doubts = story?.doubts ?? [];

  const cleaning = isStored ? await withStore((store) => store.sources.optionsOf(YHA.id)) : undefined;
  const timeZone = await withStoreOrEmpty((store) => store.facts.siteZone());
  const post = story && composePost(story, event, YHA, { settings, timeZone }, cleaning);
  const effect = (!event.trial && effectOfNotice(story)) || effectOf(event, post, known);
  return {
    json: {
      type: event.type,
      trial: event.trial,
      kind: event.content.kind,
      effect,
      fields,
      leftOver,
      doubts,
      post,
    },
    lines: [
      effect,
      ...section('Mapping', table(fields.map(mappingRow))),
      ...section('Not mapped', table(leftOver.map(({ path, value }) => [path, value]))),
      ...section('Doubted', table(doubts.map(({ field, kind, value }) => [field, kind, value]))),
      ...section('As a new post', post ? describePost(post) : []),
    ],
    failed: event.content.kind === 'unreadable',
  };
}

function mappingRow({ field, lookedFor, found }: MappedField): string[] {
  return found ? [field, found.path, found.value] : [field, lookedFor.join(' or '), '(not sent)'];
}
