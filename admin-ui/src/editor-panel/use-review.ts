import { useCallback, useState } from '@wordpress/element';
import { hasQueryArg } from '@wordpress/url';

/** In the editor's address, it opens the review at once. */
export const REVIEW_FLAG = 'yha-review';

// Both editors rewrite the address as they start.
const wasAskedFor = hasQueryArg(window.location.href, REVIEW_FLAG);

export function useReview() {
  const [isOpen, setOpen] = useState(wasAskedFor);
  const open = useCallback(() => setOpen(true), []);
  const close = useCallback(() => setOpen(false), []);
  return { isOpen, open, close };
}
