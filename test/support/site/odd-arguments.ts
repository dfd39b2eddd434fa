/** Calls each of the plugin's callbacks as a careless plugin might, about a post that is no story. */
import type { Site } from './site.ts';

const FIND_CALLBACKS = `
  $callbacks = [];
  foreach ($GLOBALS['wp_filter'] as $hook => $hooked) {
    foreach (str_starts_with($hook, 'yha_bridge_') ? [] : array_merge(...$hooked->callbacks) as ['function' => $listener]) {
      $reflected = is_callable($listener) ? new ReflectionFunction($listener(...)) : null;
      if (!str_contains((string) $reflected?->getFileName(), '/yha-bridge/')) continue;
      $wrapped = $reflected->getStaticVariables()['callback'] ?? $listener;
      $callbacks[] = [$hook, $listener, new ReflectionFunction($wrapped(...))];
    }
  }`;

/** Each odd value stands in each place among arguments that look right, and then in all places. */
const ARGUMENT_LISTS = `
  $row = $wpdb->get_row("SELECT * FROM $wpdb->posts WHERE ID = $id");
  $odd = [null, false, true, 0, -1, 1.5, '', 'x', "$id", $id, [], [[]], ['ID' => [1]], new stdClass(), (object) ['ID' => []],
    new WP_Error('odd'), $row, (array) $row, ['ID' => $id, 'post_status' => null], get_post($id)];
  $likely = fn (ReflectionParameter $parameter) => match (true) {
    $parameter->name === 'key' => '_thumbnail_id',
    str_ends_with($parameter->name, 'Id') => $id,
    default => match (ltrim((string) $parameter->getType(), '?')) {
      'int' => $id, 'string' => 'publish', 'array' => (array) $row, 'bool' => true,
      'WP_Query' => new WP_Query(), 'WP_REST_Server' => rest_get_server(),
      'WP_REST_Request' => new WP_REST_Request('POST', "/wp/v2/posts/$id"),
      default => get_post($id),
    },
  };
  $listsFor = function (ReflectionFunction $callback) use ($odd, $likely) {
    $usual = array_map($likely, $callback->getParameters());
    $lists = [$usual];
    foreach (array_keys($usual) as $at) {
      $lists[] = array_slice($usual, 0, $at);
      foreach ($odd as $value) $lists[] = array_replace($usual, [$at => $value]);
    }
    foreach (count($usual) > 1 ? $odd : [] as $value) $lists[] = array_fill(0, count($usual), $value);
    return $lists;
  };`;

const CALL_EACH = `
  require_once ABSPATH . 'wp-admin/includes/admin.php';
  wp_set_current_user(1);
  $id = wp_insert_post(['post_title' => 'Kendi yazımız', 'post_content' => 'Metin.', 'post_status' => 'draft']);
  $GLOBALS['post'] = get_post($id);
  rest_get_server();
  do_action('admin_menu');
  ${ARGUMENT_LISTS}
  $stored = fn () => [
    $wpdb->get_row("SELECT * FROM $wpdb->posts WHERE ID = $id", ARRAY_A),
    $wpdb->get_results("SELECT * FROM $wpdb->postmeta WHERE post_id = $id", ARRAY_A),
    $wpdb->get_results("SELECT * FROM $wpdb->term_relationships WHERE object_id = $id", ARRAY_A),
  ];
  add_filter('wp_die_handler', fn () => fn ($message) => throw new Exception('wp_die'));
  [$before, $faults, $hooks] = [$stored(), [], []];
  $callAll = function () use ($listsFor, $stored, &$before, &$faults, &$hooks) {
    ${FIND_CALLBACKS}
    foreach ($callbacks as [$hook, $listener, $callback]) {
      // One that takes no arguments is called once, unless it would send the reply before its time.
      if ($callback->getNumberOfParameters() === 0 && ($hook === 'shutdown' || YhaBridge\\Posts\\OwnSave::active())) continue;
      $hooks[$hook] = true;
      $name = "$hook, {$callback->getClosureScopeClass()?->getShortName()}::{$callback->getShortName()}";
      $GLOBALS['calling'] = $name;
      foreach ($listsFor($callback) as $arguments) {
        set_error_handler(fn ($level, $message) => throw new ErrorException($message));
        try {
          $result = $listener(...$arguments);
          if ($hook === 'wp_insert_post_data' && $result != ($arguments[0] ?? null)) throw new Exception('It changes the data');
        } catch (Throwable $fault) {
          // A screen or a download of our own may refuse to open.
          if ($fault->getMessage() !== 'wp_die' || !preg_match('/^load-.*yha-bridge|^admin_post_yha_bridge_/', $hook))
            $faults[$name] ??= $fault->getMessage() . ' (' . implode(', ', array_map('get_debug_type', $arguments)) . ')';
        }
        restore_error_handler();
      }
      if ($stored() !== $before) [$faults[$name], $before] = ['It changes the post', $stored()];
    }
  };
  register_shutdown_function(fn () => $GLOBALS['calling'] && print("{$GLOBALS['calling']} ended the request."));
  ob_start();
  $callAll();
  YhaBridge\\Posts\\OwnSave::run($callAll);
  ob_end_clean();
  $GLOBALS['calling'] = null;
  return ['hooks' => array_keys($hooks), 'faults' => (object) $faults];`;

/** Gives the hooks on which it found callbacks, and the first fault of each callback that had one. */
export async function callWithOddArguments(site: Site): Promise<{ hooks: string[]; faults: object }> {
  const undefine = site.define({ WP_ADMIN: true });
  return site.php(CALL_EACH).finally(undefine);
}
