import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { Choice } from '../api/desk.ts';

interface ViewsProps<View> {
  label: string;
  views: (Choice<View> & { count?: number })[];
  current: View;
  onChange: (view: View) => void;
}

export function Views<View extends string>({ label, views, current, onChange }: ViewsProps<View>) {
  return (
    <div className="yha-views" role="group" aria-label={label}>
      {views.map((view) => (
        <button
          key={view.value}
          type="button"
          aria-pressed={view.value === current}
          onClick={() => onChange(view.value)}
        >
          {view.label} {Boolean(view.count) && <span className="yha-views__count">{view.count}</span>}
        </button>
      ))}
    </div>
  );
}

interface PagerProps {
  page: number;
  hasMore: boolean;
  onChange: (page: number) => void;
}

export function Pager({ page, hasMore, onChange }: PagerProps) {
  if (page === 1 && !hasMore) return null;
  return (
    <nav className="yha-pager" aria-label={__('Pages of the list', 'yha-bridge')}>
      <Button variant="tertiary" size="compact" disabled={page === 1} onClick={() => onChange(page - 1)}>
        {__('Previous page', 'yha-bridge')}
      </Button>
      <span>{sprintf(__('Page %d', 'yha-bridge'), page)}</span>
      <Button variant="tertiary" size="compact" disabled={!hasMore} onClick={() => onChange(page + 1)}>
        {__('Next page', 'yha-bridge')}
      </Button>
    </nav>
  );
}
