import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import type { BackupFile } from '../../../../bridge/src/protocol/admin.ts';
import type { Result } from '../../api/desk.ts';
import { Callout } from '../../components/callout.tsx';
import { siteTime } from '../../components/time.tsx';
import { CopyableAddress } from '../copyable-address.tsx';
import { FailureText } from '../failure.tsx';
import { Section } from '../settings/form.tsx';

const describe = ({ at, bytes }: BackupFile) => `${siteTime(at)}, ${Math.ceil(bytes / 1e6)} MB`;

interface Props {
  upkeep: Result<'upkeep/read'>;
  busy: boolean;
  onPrepare: () => void;
}

export function BackupsSection({ upkeep: { backups, download, downloadUrl }, busy, onPrepare }: Props) {
  return (
    <Section
      title={__('Backups', 'yha-bridge')}
      about={__(
        'The bridge backs itself up every day, and keeps two copies on its own disk. Your posts are in WordPress’s own backup.',
        'yha-bridge',
      )}
    >
      {backups.failure && (
        <Callout tone="error" title={__('The daily backup has failed.', 'yha-bridge')}>
          <FailureText failure={backups.failure} />
        </Callout>
      )}
      <ul>
        {backups.files.map((file) => (
          <li key={file.name}>
            <code>backups/{file.name}</code> {describe(file)}
          </li>
        ))}
        <li>{sprintf(__('Next backup: %s', 'yha-bridge'), siteTime(backups.nextAt))}</li>
      </ul>
      <p>
        {__(
          'A downloaded copy leaves out the sources’ passwords and secrets, and feeds’ addresses after the host. It does hold embargoed stories, and any token in a story’s own links, so keep it safe.',
          'yha-bridge',
        )}
      </p>
      {download.failure && (
        <Callout tone="error" title={__('The copy could not be prepared', 'yha-bridge')}>
          <FailureText failure={download.failure} />
        </Callout>
      )}
      <div className="yha-actions" aria-live="polite">
        <Button
          variant="secondary"
          size="compact"
          isBusy={download.isPreparing}
          disabled={busy}
          accessibleWhenDisabled
          onClick={onPrepare}
        >
          {__('Prepare a copy to download', 'yha-bridge')}
        </Button>
        {download.file && downloadUrl && (
          <Button variant="primary" size="compact" href={downloadUrl}>
            {sprintf(__('Download (%s)', 'yha-bridge'), describe(download.file))}
          </Button>
        )}
      </div>
    </Section>
  );
}

export function RestoreSection({ dataDir }: { dataDir: string }) {
  return (
    <Section
      title={__('Restoring a backup', 'yha-bridge')}
      about={__(
        'No post is doubled or set back. The present database is kept beside the restored one.',
        'yha-bridge',
      )}
    >
      <ol>
        <li>
          {__('With your host’s file manager, copy or upload the backup into this folder:', 'yha-bridge')}
          <CopyableAddress address={dataDir} />
        </li>
        <li>
          {__(
            'When it is all there, rename it to restore.sqlite. Leave the other files as they are.',
            'yha-bridge',
          )}
        </li>
        <li>{__('Restart the bridge in the hosting panel.', 'yha-bridge')}</li>
        <li>
          {__(
            'If it was a downloaded copy, enter the passwords, secrets and feed addresses again on the Sources screen.',
            'yha-bridge',
          )}
        </li>
      </ol>
    </Section>
  );
}
