import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { Rule, Settings } from '../../../../bridge/src/model/settings.ts';
import type { RuleOutcome } from '../../../../bridge/src/protocol/admin.ts';
import type { Choice } from '../../api/desk.ts';
import { useQuery } from '../../api/use-query.ts';
import { Badge } from '../../components/badge.tsx';
import { SearchField } from '../../components/fields.tsx';
import { Loaded } from '../page.tsx';
import { NEW_STATUSES } from '../statuses.ts';
import { FlashMark } from '../stories/badges.tsx';
import { SKIP } from './rule-fields.tsx';

type Status = Settings['newStoryStatus'];

function OutcomeRow({
  outcome: { title, category, flash, rules, effect },
  usual,
  categories,
}: {
  outcome: RuleOutcome;
  usual: Status;
  categories: Choice<number>[];
}) {
  const added = [
    ...(effect.addCategories ?? []).map(
      (id) => categories.find(({ value }) => value === id)?.label ?? `(${id})`,
    ),
    ...(effect.addTags ?? []),
    ...Object.keys(effect.setMeta ?? {}),
  ];
  const status = effect.status ?? usual;
  return (
    <tr>
      <td>
        {flash && <FlashMark />} {title} <span className="yha-facts">{category}</span>
      </td>
      <td>{rules.join(', ') || '—'}</td>
      <td>
        {effect.skip ? (
          <Badge tone="warning">{SKIP}</Badge>
        ) : (
          <Badge tone={status === 'publish' ? 'success' : 'neutral'}>{NEW_STATUSES[status]}</Badge>
        )}
        {!effect.skip && <span className="yha-facts">{added.join(', ')}</span>}
      </td>
    </tr>
  );
}

export function RulesPreview({
  rules,
  ...shown
}: {
  rules: Rule[];
  usual: Status;
  categories: Choice<number>[];
}) {
  const [search, setSearch] = useState('');
  const query = useQuery('rules/preview', { rules, search });
  return (
    <>
      <SearchField label={__('Find a stored story', 'yha-bridge')} value={search} onChange={setSearch} />
      <Loaded query={query}>
        {({ outcomes, problems }) => {
          if (problems.length > 0) return <p>{__('Complete the rules to see the preview.', 'yha-bridge')}</p>;
          if (outcomes.length === 0)
            return (
              <p>
                {search
                  ? __('No stored story has these words.', 'yha-bridge')
                  : __('No stories yet', 'yha-bridge')}
              </p>
            );
          return (
            <table className="yha-table yha-outcomes" aria-busy={query.outdated}>
              <caption>
                {__(
                  'What these rules would have done to the latest stories, embargoes and holds aside',
                  'yha-bridge',
                )}
              </caption>
              <thead>
                <tr>
                  <th scope="col">{__('Story', 'yha-bridge')}</th>
                  <th scope="col">{__('Rule', 'yha-bridge')}</th>
                  <th scope="col">{__('Action', 'yha-bridge')}</th>
                </tr>
              </thead>
              <tbody>
                {outcomes.map((outcome) => (
                  <OutcomeRow key={outcome.no} outcome={outcome} {...shown} />
                ))}
              </tbody>
            </table>
          );
        }}
      </Loaded>
    </>
  );
}
