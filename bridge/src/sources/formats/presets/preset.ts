import type { Written } from '../format.ts';
import type { XmlElement } from '../xml/element.ts';

/** What one agency adds to a format. Presets follow public clients, and have never run against the agencies. */
export interface Preset {
  timeZone: string;
  everySeconds: number;
  /** The values that replace those read from an RSS item. */
  feedItem?(item: XmlElement, standard: Written): Written;
  /** The values that replace those read from a NewsML-G2 item. */
  newsItem?(item: XmlElement, header: XmlElement | undefined, standard: Written): Written;
}
