const MIB = 1024 * 1024;

export const LIMITS = {
  deliveryBytes: 2 * MIB,
  /** The total size of the request bodies that are still arriving. */
  unverifiedBytes: 32 * MIB,
  /** The time in which a whole request must arrive. The agency itself waits no longer. */
  requestMs: 10_000,
  /** A story fetched from the API, or a page of the feed. */
  apiReplyBytes: 8 * MIB,
  apiReplyMs: 10_000,
  signatureToleranceSeconds: 300,
  jsonDepth: 64,
  htmlDepth: 100,
  /** Tags, entities, `[` and line ends in a body. A long report has a few hundred, and a large table a few thousand. */
  bodyPieces: 10_000,
  /**
   * The words in a body, about a short novel's. Checking an edit for outdated wording takes PHP about 1 KB for each.
   */
  bodyWords: 50_000,
  /** WordPress's limit on the name of a term. */
  termLength: 200,
  /** A source's pairs to replace, and its lines to drop. Each post keeps a copy of both lists, so they stay short. */
  cleaningEntries: 50,
  cleaningEntryLength: 200,
  tagsPerStory: 50,
  mediaPerStory: 50,
  notesPerStory: 50,
  placements: 20,
  /** A story's `no` or an asset's id, in UTF-8 bytes: the ledger indexes it. */
  keyBytes: 190,
  /** The plugin has the same limit. The largest cameras in use give about 100. */
  photoMegapixels: 120,
  mediaFileBytes: 512 * MIB,
} as const;
