import { useEffect } from '@wordpress/element';

/** WordPress printed its notice when the page was loaded. It is untrue once the bridge has answered. */
export function useRecovery(hasAnswer: boolean): void {
  useEffect(() => {
    if (hasAnswer) document.querySelector('.yha-bridge-alert.is-bridge_unreachable')?.remove();
  }, [hasAnswer]);
}
