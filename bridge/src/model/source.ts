/** The agencies whose stories are imported: YHA, and the wires that the sources file lists. */
import { type Channel, PERSONAL_CHANNEL } from './delivery.ts';
import type { Failure } from './errors.ts';

export interface NamedSource {
  id: string;
  name: string;
}

export const YHA: NamedSource = { id: 'yha', name: 'YHA' };
export const SOURCE_ID = /^[a-z0-9][a-z0-9_-]{0,31}$/;
export const PRESET_NAMES = ['iha', 'dha', 'aa'] as const;

/** The screens know this note, and show it in the reader's language. */
export const NO_IDENTITY_NOTE =
  'The sender gave this story no identity, so a correction or a cancellation cannot reach it.';

export const defaultCreditOf = ({ name }: NamedSource) => `Kaynak: ${name}`;

export type Transport = 'folder' | 'poll' | 'push';

/** How a wire has been doing. Times are Unix milliseconds. */
export interface WireHealth {
  /** When its folder or address was last read without a fault. */
  lastSuccessAt: number | null;
  /** It stays after the wire has recovered. */
  lastError: (Failure & { at: number }) | null;
  failingSince: number | null;
  /** Between these two polls the feed changed completely, so stories may have been missed. */
  gap: { from: number; to: number } | null;
  /** The end of the wait that the sender last asked for. */
  notBefore?: number;
}

/** A wire as the running bridge last listed it. It holds no address and no secret. */
export interface WireRecord {
  id: string;
  name: string;
  transport: Transport;
  /** Null follows the setting `silentWireMinutes`. */
  quietMinutes: number | null;
  listedAt: number;
  health: WireHealth;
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

/** The queue keeps each source's work apart under this name. */
export function sourceOf(channel: Channel): string {
  return wireOf(channel) ?? (YHA_CHANNELS.includes(channel) ? YHA.id : channel);
}
