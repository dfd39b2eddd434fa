import type { Agency } from './agency/agency.ts';
import { event, type Item } from './agency/stories.ts';
import type { Site } from './site/site.ts';

export interface Attachment {
  id: number;
  status: string;
  parent: number;
  type: string;
  title: string;
  caption: string;
  alt: string;
  url: string;
  /** The address of every size, the original too. */
  files: string[];
}

export const assetAdded = (asset: Item) => event('varlik.yeni', asset);
export const assetUpdated = (asset: Item) => event('varlik.guncelleme', asset);
export const assetWithdrawn = (asset: Item) => event('varlik.iptal', asset);

/** The first box of an MP4 file, which is all that tells its type. */
export const MP4_HEAD = Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom', 'latin1');

export function video(agency: Agency, fields: Partial<Item> = {}) {
  const asset = agency.photo({ tur: 'video', ...fields }, { width: 8, height: 8 });
  agency.serve(`/medya/${asset.id}`, Buffer.concat([MP4_HEAD, Buffer.alloc(2048)]));
  return asset;
}

const FIND_ATTACHMENTS = `
  $ids = $wpdb->get_col($wpdb->prepare(
    "SELECT ID FROM $wpdb->posts WHERE post_type = 'attachment' AND guid LIKE %s ORDER BY ID",
    '%' . strtolower($id) . '%'
  ));
  return array_map(function ($post) {
    $url = wp_get_attachment_url($post->ID);
    $sizes = array_column(wp_get_attachment_metadata($post->ID)['sizes'] ?? [], 'file');
    return [
      'id' => $post->ID,
      'status' => $post->post_status,
      'parent' => $post->post_parent,
      'type' => $post->post_mime_type,
      'title' => $post->post_title,
      'caption' => $post->post_excerpt,
      'alt' => get_post_meta($post->ID, '_wp_attachment_image_alt', true),
      'url' => $url,
      'files' => [$url, ...array_map(fn ($file) => dirname($url) . "/$file", $sizes)],
    ];
  }, array_map('get_post', $ids));`;

/** Looks into a site's media library by file name, since the plugin's ledger would never admit to a copy. */
export function mediaLibrary(site: Site) {
  const all = ({ id }: { id: string }): Promise<Attachment[]> => site.php(FIND_ATTACHMENTS, { id });

  /** Throws unless there is exactly one. */
  async function one(asset: { id: string }) {
    const attachments = await all(asset);
    if (attachments.length === 1) return attachments[0]!;
    throw new Error(`Expected one attachment for ${asset.id}, found ${attachments.length}`);
  }

  async function idsOf(...assets: { id: string }[]) {
    const ids = [];
    for (const asset of assets) ids.push((await one(asset)).id);
    return ids;
  }

  /** The files that a visitor can fetch. */
  async function answering({ files }: Attachment) {
    const replies = await Promise.all(files.map((file) => site.visitor.get(file, { redirect: 'follow' })));
    return files.filter((_, index) => replies[index]!.status < 400);
  }

  async function isListed({ id }: Attachment) {
    const { body } = await site.visitor.rest(`/wp/v2/media?include=${id}`);
    return body.length > 0;
  }

  return { all, one, idsOf, answering, isListed };
}

/** The attachments that a post's image and video blocks show, in order. */
export const shownIds = (content: string) =>
  [...content.matchAll(/<!-- wp:(?:image|video) \{"id":(\d+)/g)].map((match) => Number(match[1]));
