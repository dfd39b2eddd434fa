/** The agencies and feeds whose stories are imported. Each is one record, YHA included. */
import type { Cleaning } from './cleaning.ts';
import { type Channel, PERSONAL_CHANNEL } from './delivery.ts';
import type { Failure } from './errors.ts';
import type { NoticePhrases } from './notice.ts';

export interface NamedSource {
  id: string;
  name: string;
}

export const YHA: NamedSource = { id: 'yha', name: 'YHA' };
export const SOURCE_ID = /^[a-z0-9][a-z0-9_-]{0,31}$/;

/** A mask is this and a name. In an address, it stands for the secret whose key is `url.` and that name. */
export const MASK_PREFIX = 'yha-secret-';

/** The screens know this note, and show it in the reader's language. */
export const NO_IDENTITY_NOTE =
  'The sender gave this story no identity, so a correction or a cancellation cannot reach it.';

export const defaultCreditOf = ({ name }: NamedSource) => `Kaynak: ${name} / {reporter}`;

/** How a source's news arrives, as people are told it. */
export type WayIn = 'yha' | 'poll' | 'folder' | 'push';

/** A source as it is written in the sources file, given to `sources save`, or entered on screen. */
export interface SourceEntry extends Partial<Cleaning>, NoticePhrases {
  id: string;
  name?: string;
  folder?: string;
  /** The address to poll, or YHA's API. */
  url?: string;
  /** Parameters of `url`, under the names that the preset gives them. */
  query?: Record<string, string>;
  everySeconds?: number;
  user?: string;
  password?: string;
  apiKey?: string;
  push?: 'superdesk' | 'standard-webhooks';
  secret?: string;
  preset?: string;
  timeZone?: string;
  emptyEmbargo?: 'hold' | 'none';
  encoding?: string;
  resends?: boolean;
  mediaHosts?: string[];
  quietMinutes?: number;
}

/** What reading and presenting a source's stories depends on, with the defaults applied. It holds no secret. */
export interface SourceOptions extends Cleaning, NoticePhrases {
  preset: string | null;
  timeZone: string | null;
  emptyEmbargo: 'hold' | 'none';
  encoding: string | null;
  /** Where relative addresses start. */
  address: string | null;
  resends: boolean;
  /** Null follows the setting `silentWireMinutes`. */
  quietMinutes: number | null;
}

export const DEFAULT_OPTIONS: SourceOptions = {
  ...{ preset: null, timeZone: null, emptyEmbargo: 'hold', encoding: null, address: null },
  ...{ resends: false, quietMinutes: null, clean: false, replace: [], dropLines: [] },
};

/** Why an entry was refused. `message` continues a sentence that starts with the key. */
export interface SourceProblem {
  /** Such as `url` or `query.city`. Empty when the entry as a whole is at fault. */
  path: string;
  code:
    | 'missing'
    | 'invalid'
    | 'unknown_key'
    | 'not_for_this_kind'
    | 'locked'
    | 'shell_only'
    | 'retype_secret'
    | 'secret_missing'
    | 'id_taken'
    | 'changed_meanwhile'
    | 'too_many';
  message: string;
}

/** Times are Unix milliseconds. */
export interface SourceHealth {
  /** When its folder or address was last read without a fault. */
  lastSuccessAt: number | null;
  /** It stays after the source has recovered. */
  lastError: (Failure & { at: number }) | null;
  failingSince: number | null;
  /** Stories from between these two times may have been missed. */
  gap: { from: number; to: number } | null;
  /** No request is sent before this, because the sender asked for a wait or a test has used its turn. */
  notBefore?: number;
  /** When the last request left, for a sender that refuses requests which come too close together. */
  askedAt?: number;
}

/** What may be shown of a source. It holds no secret. */
export interface SourceDescription {
  declaredBy: 'file' | 'variables' | null;
  /** The keys that only the file or the variables can change. */
  locked: string[];
  entry: SourceEntry;
  /** The keys of the secrets that it has. */
  secrets: string[];
  /** It does no work until these secrets are entered again. */
  awaitedSecrets: string[];
  options: SourceOptions;
}

/** What was saved on screen or by the command. The file's and the variables' values are never in it. */
export interface SavedSource {
  entry: SourceEntry;
  secrets: Record<string, string>;
  /** The keys of the secrets that were left out of the backup from which this was restored. */
  awaitedSecrets?: string[];
  /** The hosts that were saved by the command, which may be on a private network. */
  trustedHosts: string[];
}

export interface SourceRecord extends NamedSource, SourceDescription {
  /** The name of its module in `sources/registry.ts`. */
  transport: string;
  /** False once it has been removed. The record stays, so that its stories keep their source's name and options. */
  listed: boolean;
  listedAt: number;
  /** False for a source that was removed before its options were recorded, so its documents cannot be read rightly. */
  isDescribed: boolean;
  paused: boolean;
  /** Grows with each change that a person saves. */
  revision: number;
  health: SourceHealth;
}

const WIRE_PREFIX = 'wire:';
const YHA_CHANNELS: Channel[] = ['webhook', 'feed', 'api'];

export const wireChannel = (id: string): Channel => `${WIRE_PREFIX}${id}`;

/** The id of the wire that a delivery came from; null for YHA's and the shop's. */
export function wireOf(channel: Channel): string | null {
  return channel.startsWith(WIRE_PREFIX) ? channel.slice(WIRE_PREFIX.length) : null;
}

export function channelsOf(source: string): Channel[] {
  if (source === YHA.id) return YHA_CHANNELS;
  return [source === PERSONAL_CHANNEL ? source : wireChannel(source)];
}

/** The channel that stands for a source in alerts and metrics. */
export const channelOf = (source: string): Channel => channelsOf(source)[0] ?? wireChannel(source);

/** The queue keeps each source's work apart under this name. */
export function sourceOf(channel: Channel): string {
  return wireOf(channel) ?? (YHA_CHANNELS.includes(channel) ? YHA.id : channel);
}
