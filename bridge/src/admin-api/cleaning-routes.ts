import { cleanStory } from '../clean/clean.ts';
import type { CleanedVersion } from '../desk/cleaned.ts';
import { indexNewest } from '../desk/indexing.ts';
import { isReworded } from '../model/reading-changes.ts';
import { settingsFor } from '../model/settings.ts';
import { EVERY_STORY } from '../model/story-filter.ts';
import type { Story } from '../model/story.ts';
import type { CLEANING_ROUTES, CleaningChanges } from '../protocol/admin/cleaning.ts';
import { plainText } from '../render/plain.ts';
import type { Store } from '../store/store.ts';
import { previewOf } from './replies.ts';
import type { Handlers } from './route.ts';

const OFFERED_STORIES = 20;

const wordingOf = ({ title, lead, body }: Story) => ({ title, lead, body: plainText(body) });

export const isChangedByCleaning = ({ sent, story, markers }: CleanedVersion): boolean =>
  markers.length > 0 || isReworded(sent, story);

export function cleaningChangesOf({ sent, story, markers }: CleanedVersion): CleaningChanges {
  return { sent: wordingOf(sent), cleaned: wordingOf(story), markers };
}

export const cleaningRoutes = (store: Store): Handlers<typeof CLEANING_ROUTES> => ({
  'cleaning/try'({ source, cleaning, search, no }) {
    indexNewest(store);
    const records = store.storyList
      .newest({ ...EVERY_STORY, source: [source], search }, OFFERED_STORIES)
      .filter(({ version }) => version > 0);
    const stories = records.map(({ no, title }) => ({ no, title }));
    const record = records.find((one) => one.no === no) ?? records[0];
    const sent = record && store.versions.find(record.no, record.version)?.story;
    if (!sent) return { stories, tried: null };

    const cleaned = cleanStory(sent, cleaning);
    const settings = settingsFor(store.settings.read(), store.sources.named(source));
    const text = previewOf(cleaned.story, settings)?.text ?? null;
    return { stories, tried: { no: sent.no, changes: cleaningChangesOf({ sent, ...cleaned }), text } };
  },
});
