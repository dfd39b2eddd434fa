import { __, sprintf } from '@wordpress/i18n';
import { YHA } from '../../../../bridge/src/model/source.ts';
import { noteText } from '../../agency-note.ts';
import type { DeskStory, DeskStoryDetail } from '../../api/desk.ts';
import { Callout } from '../../components/callout.tsx';
import { siteTime } from '../../components/time.tsx';
import { site } from '../site.ts';
import { AcceptTerms } from './accept-terms.tsx';
import { reviewButton } from './alert-buttons.tsx';
import { ATTENTION } from './badges.tsx';
import { embargoAhead, isWithheld } from './standing.ts';

/** What the agency says about when and how the story may be used. */
export function Restrictions({ detail: { story, notes } }: { detail: DeskStoryDetail }) {
  const { usageNote, source } = story;
  const mayAcceptTerms = site.administrator && source.id !== YHA.id;
  return (
    <>
      {story.state !== 'cancelled' && <EmbargoAlert story={story} />}
      {usageNote && (
        <Callout
          tone="info"
          title={__('Usage note', 'yha-bridge')}
          actions={mayAcceptTerms && <AcceptTerms source={source} text={usageNote} />}
        >
          <p>{usageNote}</p>
        </Callout>
      )}
      {notes.length > 0 && (
        <Callout tone="info" title={__('Notes from the agency, not for publication', 'yha-bridge')}>
          {notes.map((note) => (
            <p key={note}>{noteText(note)}</p>
          ))}
        </Callout>
      )}
    </>
  );
}

function EmbargoAlert({ story }: { story: DeskStory }) {
  const { embargo } = story;
  if (embargo.kind === 'unreadable') {
    const text = __(
      'The agency wrote “%s”. The story cannot be published until an editor sets the time.',
      'yha-bridge',
    );
    return (
      <Callout
        tone="warning"
        title={ATTENTION.unreadable_embargo}
        actions={reviewButton(story, __('Set the time', 'yha-bridge'))}
      >
        <p>{sprintf(text, embargo.text)}</p>
      </Callout>
    );
  }
  if (isWithheld(story)) {
    return (
      <Callout tone="warning" title={__('Withheld by the agency', 'yha-bridge')}>
        <p>
          {__(
            'It is off the site, and nobody can publish it until the agency sends a usable version.',
            'yha-bridge',
          )}
        </p>
      </Callout>
    );
  }
  const end = embargoAhead(story);
  return (
    end && <Callout tone="info" title={sprintf(__('Under embargo until %s', 'yha-bridge'), siteTime(end))} />
  );
}
