/** An instant, as `Date.prototype.toISOString` writes it. */
export type Instant = string;

export type Embargo =
  | { kind: 'none' }
  | { kind: 'until'; at: Instant }
  /** `text` is what the agency sent, for the editor who has to set the time. */
  | { kind: 'unreadable'; text: string };

/** One version of a photo or video. Every text field is plain text in NFC. */
export interface Asset {
  id: string;
  version: number;
  kind: 'photo' | 'video';
  url: string;
  title: string;
  caption: string;
  credit: string;
  embargo: Embargo;
}

/** One complete version of a story. Every text field is in NFC, and all but `body` are plain text. */
export interface Story {
  no: string;
  version: number;
  title: string;
  lead: string;
  /** As the agency sent it: unsanitized HTML, or plain text with line breaks. */
  body: string;
  category: string | null;
  tags: string[];
  flash: boolean;
  embargo: Embargo;
  /** False when the payload had no embargo field at all, which may mean that the profile misses it. */
  embargoFieldSeen: boolean;
  usageNote: string | null;
  media: Asset[];
  /** How many tags and media were over the limit or unreadable, and so are not in the lists above. */
  leftOff: { tags: number; media: number };
}
