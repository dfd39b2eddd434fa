import { Button } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { addQueryArgs } from '@wordpress/url';
import type { ReactNode } from 'react';
import type { Doubt } from '../../../../bridge/src/model/story.ts';
import { ask } from '../../api/desk.ts';
import { Doubts } from '../reading/doubts.tsx';
import { site } from '../site.ts';
import { useTask, useToast } from '../toasts.tsx';

interface Props {
  no: string;
  doubts: Doubt[];
  markSeen: ReactNode;
  onChanged: () => void;
}

export function Misreading({ no, doubts, markSeen, onChanged }: Props) {
  const toast = useToast();
  const { run } = useTask();
  const markHarmless = (doubt: Doubt) =>
    run(async () => {
      await ask('profile/harmless', { doubt });
      toast({ text: __('It no longer holds stories back. Those that it held stay drafts.', 'yha-bridge') });
      onChanged();
    });
  const mend = site.administrator && (
    <Button variant="secondary" size="compact" href={addQueryArgs(site.urls.setup, { story: no })}>
      {__('Correct the profile', 'yha-bridge')}
    </Button>
  );
  return (
    <Doubts
      doubts={doubts}
      onHarmless={site.administrator ? markHarmless : undefined}
      actions={
        <>
          {mend}
          {markSeen}
        </>
      }
    />
  );
}
