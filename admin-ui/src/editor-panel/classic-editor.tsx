import { Button } from '@wordpress/components';
import { createPortal, createRoot } from '@wordpress/element';
import { announcementsFor } from './announcements.ts';
import { ReviewDialog } from './review-dialog.tsx';
import { StoryPanel } from './story-panel.tsx';
import { useClassicTab } from './use-classic-tab.ts';
import { useReview } from './use-review.ts';
import { useStory } from './use-story.ts';

export function mountClassicBox(box: HTMLElement) {
  const tokenField = document.querySelector<HTMLInputElement>('input[name="yha_seen"]')!;
  // The browser's backup may predate a correction, so the server has to tell from the text.
  document.querySelector('.restore-backup')?.addEventListener('click', () => (tokenField.value = ''));

  const noticeArea = document.createElement('div');
  noticeArea.setAttribute('aria-live', 'polite');
  document.getElementById('post')?.before(noticeArea);
  createRoot(box).render(<ClassicBox seen={tokenField.value} noticeArea={noticeArea} />);
}

function ClassicBox({ seen, noticeArea }: { seen: string; noticeArea: HTMLElement }) {
  const tab = useClassicTab(seen);
  const story = useStory(tab);
  const review = useReview();

  // WordPress moves every notice that is not `inline`, and React would then lose it.
  const notices = announcementsFor(story.facts, tab, review.open).map(({ id, status, message, action }) => (
    <div key={id} className={`notice notice-${status} inline`}>
      <p>
        {message}{' '}
        {action && (
          <Button variant="link" onClick={action.run}>
            {action.label}
          </Button>
        )}
      </p>
    </div>
  ));

  return (
    <>
      <StoryPanel story={story} onReview={review.open} />
      {createPortal(notices, noticeArea)}
      {review.isOpen && <ReviewDialog story={story} tab={tab} onClose={review.close} />}
    </>
  );
}
