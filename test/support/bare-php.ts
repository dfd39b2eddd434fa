/** Runs the plugin's pure classes with no site: no database, no web server, and of WordPress only its text parsers. */
import { execFileSync } from 'node:child_process';
import { inProject } from './paths.ts';
import { importPhp } from './php-wasm.ts';
import { phpValue } from './site/php.ts';
import { defaultKind, wordpressFor } from './site/site.ts';

const script = (wordpress: string, plugin: string, code: string, variables: object) => `<?php
  set_error_handler(fn ($level, $message, $file, $line) => throw new ErrorException($message, 0, $level, $file, $line));
  define('ABSPATH', ${phpValue(`${wordpress}/`)});
  define('WPINC', 'wp-includes');
  spl_autoload_register(function ($class) {
    $name = 'class-' . strtr(strtolower($class), '_', '-') . '.php';
    foreach (glob(ABSPATH . WPINC . "/html-api/$name") ?: glob(ABSPATH . WPINC . "/$name") as $file) require_once $file;
  });
  foreach (['formatting', 'blocks', 'html-api/html5-named-character-references'] as $name) {
    foreach (glob(ABSPATH . WPINC . "/$name.php") as $file) require $file;
  }
  require ${phpValue(`${plugin}/includes/autoload.php`)};
  echo json_encode((function () {
    extract(${phpValue(variables)});
    ${code}
  })());`;

async function startWebAssembly(wordpress: string) {
  const { createNodeFsMountHandler, loadNodeRuntime } = await importPhp();
  const { PHP } = await import('@php-wasm/universal');
  const php = new PHP(await loadNodeRuntime('8.3', { emscriptenOptions: { processId: 1 } }));
  for (const [name, folder] of [
    ['/wordpress', wordpress],
    ['/plugin', inProject('plugin-php-shim')],
  ] as const) {
    php.mkdir(name);
    await php.mount(name, createNodeFsMountHandler(folder));
  }
  return php;
}

let webAssembly: ReturnType<typeof startWebAssembly> | undefined;

/** As `site.php`. The stack's tests use the machine's PHP, and the others the one from npm. */
export async function barePhp(code: string, variables: Record<string, unknown> = {}) {
  const wordpress = await wordpressFor(defaultKind());
  if (defaultKind() === 'stack') {
    const input = script(wordpress, inProject('plugin-php-shim'), code, variables);
    return JSON.parse(execFileSync('php', { input, encoding: 'utf8', maxBuffer: Infinity }));
  }
  const php = await (webAssembly ??= startWebAssembly(wordpress));
  return (await php.run({ code: script('/wordpress', '/plugin', code, variables) })).json;
}
