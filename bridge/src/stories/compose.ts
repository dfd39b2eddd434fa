import type { Plan } from '../decide/plan.ts';
import { type Settings, settingsFor } from '../model/settings.ts';
import type { NamedSource } from '../model/source.ts';
import type { Story } from '../model/story.ts';
import type { StoryWrite } from '../protocol/link.ts';
import { metaFor } from '../render/meta.ts';
import { slugFor } from '../render/slug.ts';
import { renderText } from '../render/text.ts';
import { termsFor } from './terms.ts';

/** The state that the story's post should reach. */
export function composeWrite(
  story: Story,
  plan: Plan,
  hadPost: boolean,
  source: NamedSource,
  siteSettings: Settings,
): StoryWrite {
  const { no, version, embargo, usageNote, notes, flash } = story;
  const settings = settingsFor(siteSettings, source);
  const withheld = embargo.kind === 'withheld';
  return {
    no,
    source: { id: source.id, name: source.name },
    version,
    embargo: withheld ? { kind: 'unreadable', text: 'withheld' } : embargo,
    withheld,
    usageNote,
    notes,
    flash,
    hadPost,
    mayRelease: plan.mayRelease,
    creation: plan.creation && { ...plan.creation, slug: plan.creation.slug ?? slugFor(story) },
    text: renderText(story, settings),
    terms: termsFor(story, settings),
    meta: metaFor(story, settings),
    media: story.media.map(({ id, kind }) => ({ id, kind })),
  };
}
