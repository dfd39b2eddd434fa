import { expect, onTestFinished, test } from 'vitest';
import { corrected, created, nextVersion, paragraphs, story } from '../support/agency/stories.ts';
import { paragraphBlocks } from '../support/link-client.ts';
import { useRig } from '../support/use.ts';

const { site, send } = await useRig();

/** Once, between a correction's read and its save: its connection is cut, which frees its lock, and an edit gets in. */
const CUT_AND_EDIT = `add_filter('yha_bridge_post_data', function ($data, $no, $post) {
  global $wpdb;
  $edit = get_option('edit_that_gets_in');
  if ($post === null || !$edit) return $data;
  delete_option('edit_that_gets_in');
  $other = new wpdb(DB_USER, DB_PASSWORD, DB_NAME, DB_HOST);
  $other->query('KILL ' . $wpdb->get_var('SELECT CONNECTION_ID()'));
  $other->update($wpdb->posts, ['post_content' => "$edit\\n\\n$post->post_content"], ['ID' => $post->ID]);
  return $data;
}, 10, 3);`;

test('a write that loses its connection, and so its lock, starts again and keeps an edit made meanwhile', async () => {
  const item = story({ govde: paragraphs('Giriş.', 'On iki sefer.') });
  await send(created(item));
  onTestFinished(site.muPlugin(CUT_AND_EDIT));
  await site.php(`update_option('edit_that_gets_in', $edit);`, { edit: paragraphBlocks('Editörün notu.') });

  await send(corrected(nextVersion(item, { govde: paragraphs('Giriş.', 'İki sefer.') })));
  expect((await site.post(item)).content).toMatch(/Editörün notu\.[^]*İki sefer\./);
});

test("a connection lost during a visitor's page is not taken for a post without a story", async () => {
  const item = story();
  await send(created(item));
  // Once a page is being made, core carries on without its database instead of ending the request.
  const answer = await site.php(
    `$GLOBALS['wp_actions']['template_redirect'] = 1;
     $wpdb->reconnect_retries = 0;
     (new wpdb(DB_USER, DB_PASSWORD, DB_NAME, DB_HOST))->query('KILL ' . $wpdb->get_var('SELECT CONNECTION_ID()'));
     try {
       return YhaBridge\\Ledger\\Ledger::numberOf($id);
     } catch (YhaBridge\\Ledger\\DatabaseFailure) {
       return 'refused';
     }`,
    { id: (await site.post(item)).id },
  );
  expect(answer).toBe('refused');
});
