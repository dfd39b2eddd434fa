import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { StoryRow, VersionText } from '../../../../bridge/src/protocol/admin.ts';
import { Callout } from '../../components/callout.tsx';
import { WordDiff } from '../../components/word-diff.tsx';

const linesOf = (text: VersionText | undefined) =>
  text ? [text.title, text.lead, ...text.body.split('\n')].filter(Boolean) : [];

function ChangedLines({ before, after }: Record<'before' | 'after', VersionText | undefined>) {
  const only = (own: string[], other: string[]) => own.filter((line) => !other.includes(line)).join('\n');
  const [earlier, later] = [linesOf(before), linesOf(after)];
  return before && after && <WordDiff before={only(earlier, later)} after={only(later, earlier)} />;
}

/**
 * The open story follows the agency, so its reader is told when it changes. `readVersion` stays the one that they
 * opened until they say that they have seen the change.
 */
export function useCorrection(story: StoryRow | undefined, versions: VersionText[] = []) {
  const opened = story && story.version > 0 ? { no: story.no, version: story.version } : undefined;
  const [read, setRead] = useState(opened);
  if (read?.no !== opened?.no) setRead(opened);

  const textOf = (version: number) => versions.find((text) => text.version === version);
  const notice = read && opened && read.no === opened.no && opened.version > read.version && (
    <div className="yha-corrected" role="alert">
      <Callout
        tone="warning"
        title={__('The agency changed this story while you had it open', 'yha-bridge')}
        actions={
          <Button variant="secondary" size="compact" onClick={() => setRead(opened)}>
            {__('I have seen it', 'yha-bridge')}
          </Button>
        }
      >
        <ChangedLines before={textOf(read.version)} after={textOf(opened.version)} />
      </Callout>
    </div>
  );
  return { readVersion: read?.version, notice };
}
