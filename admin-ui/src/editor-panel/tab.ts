/** What the panel needs from the block editor or the classic editor. */
export interface Tab {
  /** The token of the agency's text that this tab shows; empty when it is not known. */
  seen: string;
  hasUnsavedChanges: boolean;
  save: () => void;
  /** Shows the post as it is stored now. Unsaved typing that is kept is never replaced. */
  reload: (typing: 'keep' | 'discard') => Promise<void>;
}
