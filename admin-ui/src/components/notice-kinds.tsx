import { CheckboxControl } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { NOTICE_KINDS, type NoticeKind } from '../../../bridge/src/model/notice.ts';
import { NO_MARGIN } from './fields.tsx';

export const NOTICE_NAMES: Record<NoticeKind, string> = {
  flash: __('Flash', 'yha-bridge'),
  search: __('A saved search has a match', 'yha-bridge'),
  held: __('Correction held', 'yha-bridge'),
  withdrawn: __('A live story was cancelled', 'yha-bridge'),
};

interface Props {
  label: string;
  value: NoticeKind[];
  onChange: (kinds: NoticeKind[]) => void;
  help?: string;
}

export function NoticeKinds({ label, value, onChange, help }: Props) {
  return (
    <fieldset className="yha-stack">
      <legend>{label}</legend>
      {NOTICE_KINDS.map((kind) => (
        <CheckboxControl
          {...NO_MARGIN}
          key={kind}
          label={NOTICE_NAMES[kind]}
          checked={value.includes(kind)}
          onChange={(isOn) =>
            onChange(NOTICE_KINDS.filter((one) => (one === kind ? isOn : value.includes(one))))
          }
        />
      ))}
      {help && <p>{help}</p>}
    </fieldset>
  );
}
