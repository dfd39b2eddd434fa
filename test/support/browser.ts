import { chromium, type BrowserContextOptions } from 'playwright-core';
import { findProgram } from './processes.ts';
import type { Site } from './site/site.ts';
import type { Role } from './site/user.ts';

/** The headless shell comes first, since it has no toolbars to draw. */
const CHROMIUM = [/^chromium-headless-shell$/, /^(chromium(-browser)?|google-chrome)$/];

const WITHOUT_WELCOME_GUIDE = `
  update_user_meta(get_user_by('login', $role)->ID, $wpdb->get_blog_prefix() . 'persisted_preferences', [
    'core/edit-post' => ['welcomeGuide' => false],
    '_modified' => gmdate('c'),
  ]);`;

export async function startBrowser(site: Site) {
  const executablePath =
    process.env.YHA_TEST_CHROMIUM ?? findProgram(CHROMIUM, 'Install Chromium, or set YHA_TEST_CHROMIUM.');
  const browser = await chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      // A page is closed before the optimising compilers have paid for their work.
      '--js-flags=--no-opt --no-maglev --single-threaded-gc',
    ],
  });

  /** A new window, logged in. `errors` gathers uncaught exceptions and the console's errors. */
  async function open(role: Role, address: string, options: BrowserContextOptions = {}) {
    await site.php(WITHOUT_WELCOME_GUIDE, { role });
    const { cookie } = await site.as(role).credentials();
    const context = await browser.newContext({
      baseURL: site.url,
      viewport: { width: 1360, height: 900 },
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(60_000);
    await context.addCookies(
      cookie.split('; ').map((pair) => {
        const [name = '', value = ''] = pair.split('=');
        return { name, value, url: site.url };
      }),
    );

    const page = await context.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const { url } = message.location();
      // WordPress itself asks for emoji and the like from other hosts, which the tests cannot reach.
      const isElsewhere = url.startsWith('http') && !url.startsWith(site.url);
      if (message.type() === 'error' && !isElsewhere) errors.push(`${message.text()} (${url})`);
    });
    await page.goto(address);
    return { page, errors };
  }

  return { open, stop: () => browser.close() };
}
