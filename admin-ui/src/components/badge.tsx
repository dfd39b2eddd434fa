import type { ReactNode } from 'react';

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'error' | 'flash';

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }) {
  return <span className={`yha-badge is-${tone}`}>{children}</span>;
}
