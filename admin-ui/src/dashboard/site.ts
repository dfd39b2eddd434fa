export type ScreenName =
  'stories' | 'photos' | 'report' | 'deliveries' | 'sources' | 'setup' | 'settings' | 'upkeep';

/** What `Admin\Menu` prints before this script. */
interface Site {
  screen: ScreenName;
  administrator: boolean;
  /** An author, who may read the wire and act on nothing. */
  readsOnly: boolean;
  mayPublish: boolean;
  userId: number;
  urls: Record<ScreenName, string>;
}

export const site = (window as unknown as { yhaBridgeDesk: Site }).yhaBridgeDesk;
