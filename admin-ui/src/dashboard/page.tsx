import { Button, Dashicon, Spinner } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { ComponentProps, ReactNode } from 'react';
import type { Query } from '../api/use-query.ts';
import { Callout } from '../components/callout.tsx';
import { FailureText } from './failure.tsx';
import { site } from './site.ts';

interface HeaderProps {
  title: string;
  summary?: string;
  children?: ReactNode;
}

export function Header({ title, summary, children }: HeaderProps) {
  return (
    <div className="yha-header">
      <div>
        <h1>{title}</h1>
        {summary && <p>{summary}</p>}
      </div>
      {children}
    </div>
  );
}

interface EmptyProps {
  icon: ComponentProps<typeof Dashicon>['icon'];
  title: string;
  children?: ReactNode;
}

export function Empty({ icon, title, children }: EmptyProps) {
  return (
    <div className="yha-empty">
      <Dashicon icon={icon} aria-hidden />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function SetupLink() {
  if (!site.administrator) return null;
  return (
    <Button variant="secondary" size="compact" href={site.urls.setup}>
      {__('Check the set-up', 'yha-bridge')}
    </Button>
  );
}

interface LoadedProps<Data> {
  query: Query<Data>;
  /** Another part of the screen already tells of an outage. */
  quiet?: boolean;
  children: (data: Data) => ReactNode;
}

/** A view's loading and failed states. What was loaded before a failure stays, under a warning. */
export function Loaded<Data>({
  query: { data, failure, outdated, refresh },
  quiet,
  children,
}: LoadedProps<Data>) {
  const actions = (
    <>
      <Button variant="secondary" size="compact" onClick={refresh}>
        {__('Try again', 'yha-bridge')}
      </Button>
      {site.screen !== 'setup' && <SetupLink />}
    </>
  );

  // After a failure, data from an earlier query is hidden, since it would be taken for the result of this one.
  if (data !== undefined && !(failure && outdated)) {
    return (
      <>
        {failure && !quiet && (
          <div role="alert" className="yha-outage">
            <Callout
              tone="error"
              title={__('This view is no longer up to date', 'yha-bridge')}
              actions={actions}
            >
              <FailureText failure={failure} />
            </Callout>
          </div>
        )}
        {children(data)}
      </>
    );
  }
  if (failure) {
    return (
      <div role="alert">
        <Empty icon="warning" title={__('This view could not be loaded', 'yha-bridge')}>
          {!quiet && <FailureText failure={failure} />}
          <div className="yha-actions">{actions}</div>
        </Empty>
      </div>
    );
  }
  return (
    <div className="yha-empty" role="status">
      <Spinner />
      <p>{__('Loading…', 'yha-bridge')}</p>
    </div>
  );
}
