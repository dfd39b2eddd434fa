import { Button } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import { defaultCreditOf, YHA } from '../../../../bridge/src/model/source.ts';
import { useQuery } from '../../api/use-query.ts';
import { TextField } from '../../components/fields.tsx';
import { type Form, Section } from './form.tsx';

/** A site that takes YHA alone never sees this section. */
export function SourcesSection({ bind, problemAt }: Form) {
  const wires = (useQuery('sources/list', {}).data ?? []).filter(({ id }) => id !== YHA.id);
  const credits = bind('sourceCredits');
  const terms = bind('acceptedTerms');
  if (wires.length + terms.value.length === 0) return null;

  return (
    <Section
      title={__('Other sources', 'yha-bridge')}
      about={__(
        'Each source has its own credit line. Usage terms are accepted on the desk, beside a story that has them.',
        'yha-bridge',
      )}
    >
      {wires.map((wire) => {
        const index = credits.value.findIndex(({ source }) => source === wire.id);
        const others = credits.value.filter(({ source }) => source !== wire.id);
        return (
          <TextField
            key={wire.id}
            label={sprintf(__('Credit line for %s', 'yha-bridge'), wire.name)}
            value={credits.value[index]?.line ?? defaultCreditOf(wire)}
            problem={problemAt(`sourceCredits.${index}.line`)}
            onChange={(line) => credits.onChange([...others, { source: wire.id, line }])}
          />
        );
      })}
      {terms.value.map(({ source, text }, index) => (
        <div key={`${source} ${text}`}>
          <p>
            <strong>
              {sprintf(
                __('Accepted for %s:', 'yha-bridge'),
                wires.find(({ id }) => id === source)?.name ?? source,
              )}
            </strong>{' '}
            {text}
          </p>
          <Button
            variant="link"
            isDestructive
            onClick={() => terms.onChange(terms.value.toSpliced(index, 1))}
          >
            {__('Stop accepting this wording', 'yha-bridge')}
          </Button>
        </div>
      ))}
    </Section>
  );
}
