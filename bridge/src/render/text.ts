import type { Settings } from '../model/settings.ts';
import type { Story } from '../model/story.ts';
import type { PostText } from '../protocol/link.ts';
import { type Block, linesOf } from './blocks.ts';
import { escapeField, escapeHtml } from './escape.ts';
import { parseBody } from './parse-body.ts';
import { serialize } from './serialize.ts';

/** Throws a permanent error when the body is past a limit. */
export function renderText(story: Story, settings: Pick<Settings, 'lead' | 'creditLine'>): PostText {
  const body = parseBody(story.body);
  const lead = settings.lead === 'excerpt' ? [] : paragraphsOf(story.lead);
  const bodyOpensWithLead = linesOf(body.slice(0, lead.length)).join('\n') === linesOf(lead).join('\n');
  return {
    title: escapeField(story.title),
    excerpt: settings.lead === 'paragraph' ? '' : escapeField(story.lead),
    body: serialize(bodyOpensWithLead ? body : [...lead, ...body]),
    closing: serialize(paragraphsOf(settings.creditLine)),
  };
}

function paragraphsOf(plainText: string): Block[] {
  return parseBody(escapeHtml(plainText));
}
