import { randomUUID } from 'node:crypto';
import type { Site } from './site.ts';

const BACK_UP = `
  $tables = array_filter($wpdb->get_col('SHOW TABLES'), fn ($table) => str_starts_with($table, $wpdb->prefix));
  // The tests' users must stay logged in: their sessions are left alone, and the salts are made before the backup.
  array_map('wp_salt', ['auth', 'logged_in', 'nonce']);
  $tables = array_diff($tables, [$wpdb->users, $wpdb->usermeta]);
  $rows = array_map(fn ($table) => $wpdb->get_results("SELECT * FROM $table", ARRAY_A), $tables);
  file_put_contents(WP_CONTENT_DIR . "/$name", serialize(array_combine($tables, $rows)));`;

const RESTORE = `
  $wpdb->query('START TRANSACTION');
  foreach (unserialize(file_get_contents(WP_CONTENT_DIR . "/$name")) as $table => $rows) {
    $wpdb->query("DELETE FROM $table");
    foreach ($rows as $row) {
      if (!$wpdb->insert($table, $row)) throw new Exception("$table: $wpdb->last_error");
    }
  }
  $wpdb->query('COMMIT');`;

/** Saves WordPress's database, and returns the function that puts it back. */
export async function backUpSite(site: Site) {
  const name = `backup-${randomUUID()}`;
  await site.php(BACK_UP, { name });
  return () => site.php(RESTORE, { name });
}
