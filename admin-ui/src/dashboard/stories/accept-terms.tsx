import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { NamedSource } from '../../../../bridge/src/model/source.ts';
import { ask } from '../../api/desk.ts';
import { useTask, useToast } from '../toasts.tsx';

/** Some agencies put the same terms on every story, which would otherwise keep their whole wire in drafts. */
export function AcceptTerms({ source, text }: { source: NamedSource; text: string }) {
  const toast = useToast();
  const { busy, run } = useTask();

  async function accept() {
    await ask('sources/accept-terms', { source: source.id, text });
    toast({ text: __('Accepted. This wording no longer holds back new stories.', 'yha-bridge') });
  }

  return (
    <Button variant="secondary" size="compact" disabled={busy} onClick={() => run(accept)}>
      {sprintf(__('Accept this wording for %s', 'yha-bridge'), source.name)}
    </Button>
  );
}
