import { Notice } from '@wordpress/components';

export function Refusal({ reason }: { reason: string | null }) {
  if (reason === null) return null;
  return (
    <Notice status="error" isDismissible={false}>
      {reason}
    </Notice>
  );
}
