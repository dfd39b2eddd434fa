/** Database triggers note every status that a post takes, so that not even a write past WordPress's hooks is missed. */
import fs from 'node:fs';
import path from 'node:path';
import type { LinkClient } from '../support/link-client.ts';
import type { Site } from '../support/site/site.ts';
import type { Found, PostRecord } from './facts.ts';

const NOTE = `INSERT INTO soak_transitions (post_id, title, status, at)
  VALUES (NEW.ID, NEW.post_title, NEW.post_status, UNIX_TIMESTAMP(SYSDATE(3)) * 1000)`;

const SCHEMA = [
  `CREATE TABLE soak_transitions (id SERIAL, post_id BIGINT, title TEXT, status VARCHAR(20), at BIGINT) CHARSET utf8mb4`,
  `CREATE TRIGGER soak_insert AFTER INSERT ON wp_posts FOR EACH ROW
     IF NEW.post_type = 'post' THEN ${NOTE}; END IF`,
  `CREATE TRIGGER soak_update AFTER UPDATE ON wp_posts FOR EACH ROW
     IF NEW.post_type = 'post' AND NEW.post_status <> OLD.post_status THEN ${NOTE}; END IF`,
];

export function installWitness(site: Site) {
  const run = `foreach ($schema as $sql) if ($wpdb->query($sql) === false) throw new Exception($wpdb->last_error);`;
  return site.php(run, { schema: SCHEMA });
}

/** By story number, which stands in every headline. */
async function readPosts(site: Site) {
  const rows: Record<string, string | null>[] = await site.php(`return $wpdb->get_results(
    "SELECT t.*, p.post_status, CONCAT(p.post_title, ' ', p.post_content) AS text
     FROM soak_transitions t LEFT JOIN wp_posts p ON p.ID = t.post_id ORDER BY t.id");`);

  const postsByStory = new Map<string, PostRecord[]>();
  const postsById = new Map<number, PostRecord>();
  for (const row of rows) {
    const id = Number(row.post_id);
    if (!postsById.has(id)) {
      const no = /H-\d+/.exec(row.title ?? '')?.[0];
      if (!no) throw new Error(`Post ${id} belongs to no story: "${row.title}"`);
      const post = { id, status: row.post_status ?? 'deleted', text: row.text ?? '', transitions: [] };
      postsById.set(id, post);
      postsByStory.set(no, [...(postsByStory.get(no) ?? []), post]);
    }
    postsById.get(id)!.transitions.push({ postId: id, status: row.status!, at: Number(row.at) });
  }
  return postsByStory;
}

/** By story number, which stands in the name of its photo's files. */
async function readFiles(site: Site) {
  const filesByStory = new Map<string, string[]>();
  for (const name of fs.readdirSync(path.join(site.root, 'wp-content/uploads'), {
    recursive: true,
    encoding: 'utf8',
  })) {
    const no = /H-\d+/.exec(name.toUpperCase())?.[0];
    const address = `${site.url}/wp-content/uploads/${name}`;
    if (!no || !(await fetch(address, { method: 'HEAD' })).ok) continue;
    filesByStory.set(no, [...(filesByStory.get(no) ?? []), address]);
  }
  return filesByStory;
}

export async function readSite(site: Site, link: LinkClient) {
  const [posts, files] = [await readPosts(site), await readFiles(site)];
  const entries: { postId: number; held: boolean; staleFigure: boolean }[] = await link.call('ledger', {
    after: '',
    limit: 1_000_000,
  });
  const flagged = new Set(
    entries.filter(({ held, staleFigure }) => held || staleFigure).map(({ postId }) => postId),
  );
  return (no: string): Found => ({
    posts: posts.get(no) ?? [],
    files: files.get(no) ?? [],
    flagged: posts.get(no)?.some(({ id }) => flagged.has(id)) ?? false,
  });
}
