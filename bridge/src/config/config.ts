import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { wordAmong } from '../model/any-case.ts';
import { BridgeError } from '../model/errors.ts';
import type { Environment } from './environment.ts';
import { readSourceConfig } from './sources.ts';
import { apiAddress, apiKey, hostList, secret, secretList, webAddress, webhookAddress } from './values.ts';

const SECRET_FIX = "Copy the whsec_… secret from the webhook's page in the agency's panel.";
const PORT_FIX = 'must be a port number, such as 8787';
const CATCH_UP_VARIABLES = ['WC_URL', 'WC_CONSUMER_KEY', 'WC_CONSUMER_SECRET'] as const;

const variables = z.object({
  YHA_WEBHOOK_SIRRI: secretList(SECRET_FIX).optional(),
  YHA_LINK_KEY: secret(
    `Make one on the plugin's Set-up screen or with "yha-bridge init", and give both sides the same key.`,
  ),
  WP_URL: webAddress('Set it to where this machine reaches WordPress, such as https://news.example.'),
  YHA_API_URL: apiAddress("Set it to the address of the agency's API.").optional(),
  YHA_API_KEY: apiKey.optional(),
  YHA_MEDIA_HOSTS: hostList.default([]),
  YHA_PROFILE: z.string().optional(),
  YHA_BRIDGE_HOST: z.string().default('127.0.0.1'),
  YHA_BRIDGE_PORT: z.coerce
    .number(PORT_FIX)
    .int(PORT_FIX)
    .min(0, PORT_FIX)
    .max(65_535, PORT_FIX)
    .default(8787),
  YHA_LOG_LEVEL: wordAmong(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error').default(
    'info',
  ),
  YHA_ALERT_WEBHOOK_URL: webhookAddress.optional(),
  YHA_NOTIFY_WEBHOOK_URL: webhookAddress.optional(),
  YHA_TELEGRAM_BOT_TOKEN: z
    .string()
    .regex(/^\d+:[\w-]+$/, 'must be the token that BotFather gave: digits, a colon and letters.')
    .optional(),
  YHA_TELEGRAM_CHAT_ID: z
    .string()
    .regex(/^(-?\d+|@\w+)$/, "must be the chat's number, such as -1001234567890, or a channel's @name.")
    .optional(),
  YHA_TELEGRAM_API_URL: apiAddress('Set it to your own Bot API server, or remove it.').default(
    'https://api.telegram.org',
  ),
  YHA_METRICS_TOKEN: z
    .string()
    .regex(/^[\x21-\x7e]{16,}$/, 'must be 16 or more ASCII characters. "openssl rand -hex 24" makes one.')
    .optional(),
  WC_WEBHOOK_SECRET: z.string().optional(),
  WC_URL: apiAddress("Set it to the shop's address.").optional(),
  WC_CONSUMER_KEY: z.string().optional(),
  WC_CONSUMER_SECRET: z.string().optional(),
});

export type Config = ReturnType<typeof readConfig>;

/** Where the bridge that a hosting panel runs in this folder keeps its data. An account may have several. */
export function homeDataDir(): string {
  const [home, folder] = [os.homedir(), process.cwd()];
  const isInHome = folder.startsWith(home + path.sep);
  return path.join(home, 'yha-bridge-data', isInHome ? path.relative(home, folder) : folder);
}

/** All that a command needs when it only reads or changes the store. */
export function readDataDir(environment: Environment): string {
  return path.resolve(environment.YHA_DATA_DIR ?? (fs.existsSync(homeDataDir()) ? homeDataDir() : 'data'));
}

/** Throws one error that names every variable to fix, and never a secret's value. */
export function readConfig(environment: Environment) {
  const sources = readSourceConfig(environment);
  const { data, error } = variables.safeParse(environment);
  if (error) throw badConfiguration(error.issues.map(({ path, message }) => `${String(path[0])} ${message}`));
  const conflicts = findConflicts(data);
  if (conflicts.length > 0) throw badConfiguration(conflicts);

  return {
    sources,
    linkKey: data.YHA_LINK_KEY,
    wordpressUrl: data.WP_URL,
    profileFile: data.YHA_PROFILE ?? null,
    host: data.YHA_BRIDGE_HOST,
    port: data.YHA_BRIDGE_PORT,
    dataDir: readDataDir(environment),
    logLevel: data.YHA_LOG_LEVEL,
    alertWebhookUrl: data.YHA_ALERT_WEBHOOK_URL ?? null,
    notifyWebhookUrl: data.YHA_NOTIFY_WEBHOOK_URL ?? null,
    telegram:
      data.YHA_TELEGRAM_BOT_TOKEN && data.YHA_TELEGRAM_CHAT_ID
        ? {
            apiUrl: data.YHA_TELEGRAM_API_URL,
            token: data.YHA_TELEGRAM_BOT_TOKEN,
            chat: data.YHA_TELEGRAM_CHAT_ID,
          }
        : null,
    metricsToken: data.YHA_METRICS_TOKEN ?? null,
    shopSecret: data.WC_WEBHOOK_SECRET ?? null,
    shopApi:
      data.WC_URL && data.WC_CONSUMER_KEY && data.WC_CONSUMER_SECRET
        ? { url: data.WC_URL, key: data.WC_CONSUMER_KEY, secret: data.WC_CONSUMER_SECRET }
        : null,
  };
}

function findConflicts(data: z.infer<typeof variables>): string[] {
  const conflicts = [];
  if (data.YHA_WEBHOOK_SIRRI?.some((key) => key.equals(data.YHA_LINK_KEY))) {
    conflicts.push(
      "YHA_LINK_KEY is the same as YHA_WEBHOOK_SIRRI, and WordPress must never hold the agency's secret. " +
        'Run "yha-bridge init" to make a key of its own.',
    );
  }
  if (data.YHA_API_URL && !data.YHA_API_KEY) {
    conflicts.push("YHA_API_KEY is not set. Add the agency's API key, or remove YHA_API_URL.");
  }
  if (data.YHA_API_KEY && !data.YHA_API_URL) {
    conflicts.push("YHA_API_URL is not set. Add the address of the agency's API, or remove YHA_API_KEY.");
  }
  if (!data.YHA_TELEGRAM_BOT_TOKEN !== !data.YHA_TELEGRAM_CHAT_ID) {
    conflicts.push(
      'Telegram needs both YHA_TELEGRAM_BOT_TOKEN and YHA_TELEGRAM_CHAT_ID. Set both, or neither.',
    );
  }
  if (CATCH_UP_VARIABLES.some((name) => data[name])) {
    const missing = [...CATCH_UP_VARIABLES, 'WC_WEBHOOK_SECRET' as const].filter((name) => !data[name]);
    conflicts.push(
      ...missing.map((name) => `${name} is not set. The shop's catch-up needs every WC_ variable.`),
    );
  }
  return conflicts;
}

function badConfiguration(problems: string[]): BridgeError {
  const list = [...new Set(problems)].map((problem) => `\n  - ${problem}`).join('');
  return new BridgeError('bad_configuration', 'permanent', `Fix these in the environment or in .env:${list}`);
}
