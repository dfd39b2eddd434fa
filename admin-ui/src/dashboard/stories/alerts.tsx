import { __ } from '@wordpress/i18n';
import type { DeskStoryDetail } from '../../api/desk.ts';
import { Callout } from '../../components/callout.tsx';
import { FailureText } from '../failure.tsx';
import { MarkSeen, RetryOrLeave } from './alert-buttons.tsx';
import { AttentionAlerts } from './attention-alerts.tsx';
import { CancelledAlert } from './cancelled-alert.tsx';
import { Copy } from './copies.tsx';
import { FlaggedPost } from './flagged-post.tsx';
import { Joinings } from './joinings.tsx';
import { Misreading } from './misreading.tsx';
import { Notices } from './notices.tsx';
import { OrderDoubt } from './order-doubt.tsx';
import { Restrictions } from './restrictions.tsx';
import { rivalCopies } from './standing.ts';
import { UnseenAlert } from './unseen.tsx';
import type { StoryActions } from './use-story-actions.ts';

/** What an editor has to know, or decide, before reading the story. The most pressing comes first. */
export function StoryAlerts({ detail, actions }: { detail: DeskStoryDetail; actions: StoryActions }) {
  const { story, doubts } = detail;
  const { onChanged } = actions;
  const isCancelled = story.state === 'cancelled';
  const markSeen = <MarkSeen story={story} actions={actions} />;

  return (
    <div className="yha-reader__alerts">
      {isCancelled && <CancelledAlert detail={detail} onChanged={onChanged} />}
      {story.failure && (
        <Callout
          tone="error"
          title={__('This story could not be processed', 'yha-bridge')}
          actions={<RetryOrLeave story={story} actions={actions} />}
        >
          <FailureText failure={story.failure} />
        </Callout>
      )}
      <Joinings detail={detail} onChanged={onChanged} />
      <Notices detail={detail} markSeen={markSeen} onChanged={onChanged} />
      <OrderDoubt detail={detail} onChanged={onChanged} />
      <AttentionAlerts story={story} actions={actions} />
      <UnseenAlert detail={detail} actions={actions} />
      {detail.flaggedPosts.map((postId) => (
        <FlaggedPost key={postId} postId={postId} />
      ))}
      {!isCancelled && (story.doubt || story.embargo.kind === 'unreadable') && (
        <Misreading
          no={story.no}
          doubts={doubts}
          markSeen={story.attentionReasons.includes('doubtful_reading') && markSeen}
          onChanged={onChanged}
        />
      )}
      <Restrictions detail={detail} />
      {story.copies.length > 0 && (
        <Callout
          tone={rivalCopies(story).length > 0 ? 'warning' : 'info'}
          title={__('Nearly the same text came under another number', 'yha-bridge')}
        >
          {story.copies.map((copy) => (
            <Copy key={copy.no} {...copy} />
          ))}
        </Callout>
      )}
    </div>
  );
}
