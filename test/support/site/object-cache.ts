import fs from 'node:fs';
import path from 'node:path';
import { acceptsConnections } from '../net.ts';
import { startServer } from '../processes.ts';
import type { SitePlace } from './servers.ts';

/** Core's own cache, with what it holds kept in Redis between requests, as the object cache plugins do. */
const DROP_IN = `<?php
require_once ABSPATH . WPINC . '/class-wp-object-cache.php';

class Redis_Backed_Cache extends WP_Object_Cache {
  private Redis $redis;
  private array $unshared = [];

  public function __construct() {
    parent::__construct();
    $this->redis = new Redis();
    $this->redis->connect(dirname(ABSPATH) . '/redis.sock');
  }
  private function name($key, $group) {
    return (isset($this->global_groups[$group]) ? 0 : get_current_blog_id()) . ':' . ($group ?: 'default') . ":$key";
  }
  public function get($key, $group = 'default', $force = false, &$found = null) {
    $value = parent::get($key, $group, $force, $found);
    if (($found && !$force) || isset($this->unshared[$group])) return $value;
    $stored = $this->redis->get($this->name($key, $group));
    if (!$found = $stored !== false) return false;
    parent::set($key, unserialize($stored), $group);
    return unserialize($stored);
  }
  public function set($key, $data, $group = 'default', $expire = 0) {
    if (!isset($this->unshared[$group])) $this->redis->set($this->name($key, $group), serialize($data), $expire ?: null);
    return parent::set($key, $data, $group, $expire);
  }
  public function add($key, $data, $group = 'default', $expire = 0) {
    $this->get($key, $group);
    return parent::add($key, $data, $group, $expire);
  }
  public function delete($key, $group = 'default', $deprecated = false) {
    return (bool) ($this->redis->del($this->name($key, $group)) | parent::delete($key, $group));
  }
  public function flush() {
    return $this->redis->flushDb() && parent::flush();
  }
  public function add_non_persistent_groups($groups) {
    $this->unshared += array_flip((array) $groups);
  }
}

function wp_cache_init() { $GLOBALS['wp_object_cache'] = new Redis_Backed_Cache(); }
function wp_cache_close() { return true; }
function wp_cache_get($key, $group = '', $force = false, &$found = null) {
  return $GLOBALS['wp_object_cache']->get($key, $group, $force, $found);
}
${'add replace set incr decr delete flush switch_to_blog add_global_groups add_non_persistent_groups'
  .split(' ')
  .map(
    (name) =>
      `function wp_cache_${name}(...$args) { return $GLOBALS['wp_object_cache']->${name}(...$args); }`,
  )
  .join('\n')}
`;

/** `files` holds Debian's packages, unpacked. */
export function startObjectCache({ folder, root }: SitePlace, files: string) {
  fs.writeFileSync(path.join(root, 'wp-content/object-cache.php'), DROP_IN);
  const socket = path.join(folder, 'redis.sock');
  // It has only the libraries that the machine lacks, which may be none.
  const libraries = fs
    .readdirSync(files, { recursive: true, encoding: 'utf8' })
    .filter((name) => /^usr\/lib\/[^/]+$/.test(name))
    .map((name) => path.join(files, name));
  const server = ['env', `LD_LIBRARY_PATH=${libraries.join(':')}`, path.join(files, 'usr/bin/redis-server')];
  return startServer(
    [...server, '--port', '0', '--unixsocket', socket, '--save', '', '--dir', folder],
    path.join(folder, 'redis.log'),
    () => acceptsConnections({ path: socket }),
  );
}

/** PHP's options that load the extensions among those files. */
export function extensionsIn(files: string) {
  const names = fs.readdirSync(files, { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => /php\/\d+\/\w+\.so$/.test(name))
    .sort()
    .flatMap((name) => ['-d', `extension=${path.join(files, name)}`]);
}
