export type ScreenName = 'stories' | 'deliveries' | 'setup' | 'settings';

/** What `Admin\Menu` prints before this script. */
interface Site {
  screen: ScreenName;
  administrator: boolean;
  hasTrash: boolean;
  urls: Record<ScreenName, string>;
}

export const site = (window as unknown as { yhaBridgeDesk: Site }).yhaBridgeDesk;
