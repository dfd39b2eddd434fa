/** For tests in which editors and the agency both work on a story. The bridge's part is played by the link. */
import type { StoryWrite } from '../../bridge/src/protocol/link.ts';
import { type LinkClient, paragraphBlocks, storyWrite } from './link-client.ts';
import type { Site } from './site/site.ts';
import type { Role } from './site/user.ts';

export const CREDIT = 'Kaynak: Yazar Haber Ajansı (YHA)';

export const imageBlock = (id: number, caption = 'İskele') =>
  `<!-- wp:image {"id":${id}} -->\n<figure class="wp-block-image"><img src="https://news.example/${id}.jpg" alt="" class="wp-image-${id}" /><figcaption class="wp-element-caption">${caption}</figcaption></figure>\n<!-- /wp:image -->`;

/** The visible text of each block. */
export const linesOf = (content: string) =>
  content
    .replace(/<[^>]*>/g, '')
    .split(/\s*\n\s*/)
    .filter(Boolean);

type Fields = Parameters<typeof storyWrite>[0];

export async function postedStory(
  { site, link }: { site: Site; link: LinkClient },
  paragraphs: string[],
  fields: Fields = {},
) {
  let write = storyWrite({ ...fields, text: { body: paragraphBlocks(...paragraphs), ...fields.text } });
  const { no } = write;
  const id: number = (await link.write(write)).entry.postId;
  const route = `/wp/v2/posts/${id}`;

  return {
    no,
    id,
    editUrl: `/wp-admin/post.php?post=${id}&action=edit`,
    post: () => site.post(id),
    body: async () => linesOf((await site.post(id)).content).filter((line) => line !== CREDIT),
    /** Sends the last version again. */
    repeat: () => link.write(write),
    correct(newParagraphs: string[], text: Partial<StoryWrite['text']> = {}) {
      const body = paragraphBlocks(...newParagraphs);
      write = { ...write, version: write.version + 1, text: { ...write.text, body, ...text } };
      return link.write(write);
    },
    /** The post as a REST client reads it for editing. */
    async open() {
      const { title, content, yha_seen } = (await site.as('editor').rest(`${route}?context=edit`)).body;
      return { title: title.raw as string, content: content.raw as string, yha_seen: yha_seen as string };
    },
    async save(changes: object, role: Role = 'editor') {
      const reply = await site.as(role).rest(route, changes);
      if (reply.status !== 200) throw new Error(`The save was refused: ${JSON.stringify(reply.body)}`);
      return reply.body;
    },
    /** Replaces words in the stored content, from a fresh tab. */
    async edit(words: string, replacement: string) {
      const { content, yha_seen } = await this.open();
      if (!content.includes(words)) throw new Error(`The post does not say "${words}"`);
      return this.save({ content: content.replace(words, replacement), yha_seen });
    },
    facts: async () => (await site.as('editor').rest(`/yha-haber/v1/editor/story?no=${no}`)).body,
    decide: (action: string, details: object = {}, role: Role = 'editor') =>
      site.as(role).rest(`/yha-haber/v1/editor/${action}`, { no, ...details }),
    /** What the bridge would fetch for the story's history. */
    async journal(): Promise<{ action: string; actor: string | null }[]> {
      const lines: string[] = await site.php(
        'return $wpdb->get_col("SELECT line FROM {$wpdb->prefix}yha_journal ORDER BY line_no");',
      );
      return lines.map((line) => JSON.parse(line)).filter((line) => line.no === no);
    },
  };
}
