import type { Site } from './site.ts';

/** Has a screen open on a post. The function that it gives presses Publish and returns what the editor is shown. */
type Screen = (site: Site, id: number) => Promise<() => Promise<string>>;

const LIST = '/wp-admin/edit.php';

function nonceIn(html: string, name: string) {
  const nonce = new RegExp(`name="${name}" value="(\\w+)"`).exec(html)?.[1];
  if (!nonce) throw new Error(`The page has no ${name} field`);
  return nonce;
}

async function pageAfter(site: Site, reply: { headers: Headers; text: string }) {
  const location = reply.headers.get('location');
  return location ? (await site.as('editor').get(location)).text : reply.text;
}

/** PHP for a must-use plugin that turns the block editor off. */
export const CLASSIC_EDITOR = `add_filter('use_block_editor_for_post', '__return_false');`;

export const SCREENS = {
  'the block editor': async (site, id) => async () => {
    const { body } = await site.as('editor').rest(`/wp/v2/posts/${id}`, { status: 'publish' });
    return body.message ?? body.yha_bridge_notice ?? '';
  },

  /** Needs `CLASSIC_EDITOR`. */
  'the classic editor': async (site, id) => {
    const page = await site.as('editor').get(`/wp-admin/post.php?action=edit&post=${id}`);
    const form = { _wpnonce: nonceIn(page.text, '_wpnonce'), action: 'editpost', post_ID: id };
    return async () =>
      pageAfter(site, await site.as('editor').submit('/wp-admin/post.php', { ...form, publish: 'Publish' }));
  },

  'Quick Edit': async (site, id) => {
    const page = await site.as('editor').get(LIST);
    const form = {
      _inline_edit: nonceIn(page.text, '_inline_edit'),
      action: 'inline-save',
      screen: 'edit-post',
      post_view: 'list',
      post_type: 'post',
      post_ID: id,
      _status: 'publish',
    };
    return async () => (await site.as('editor').submit('/wp-admin/admin-ajax.php', form)).text;
  },

  'Bulk Edit': async (site, id) => {
    const page = await site.as('editor').get(LIST);
    const query = new URLSearchParams({
      _wpnonce: nonceIn(page.text, '_wpnonce'),
      action: 'edit',
      bulk_edit: 'Update',
      post_type: 'post',
      'post[]': String(id),
      _status: 'publish',
    });
    const headers = { referer: site.url + LIST };
    return async () => pageAfter(site, await site.as('editor').get(`${LIST}?${query}`, { headers }));
  },
} satisfies Record<string, Screen>;

/** Stands for a sharing plugin: a moment in public is enough for it. Returns a probe by post id. */
export function watchAnnouncements(site: Site) {
  site.muPlugin(`add_action('publish_post', fn ($id) => add_post_meta($id, 'announced', '1', true));`);
  return (id: number): Promise<boolean> =>
    site.php(`return (bool) get_post_meta($id, 'announced', true);`, { id });
}
