import { Snackbar } from '@wordpress/components';
import { createContext, useCallback, useContext, useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { explain } from '../api/failures.ts';

interface Toast {
  text: string;
  action?: { label: string; onClick: () => void };
  /** A failure stays until it is closed. */
  failed?: boolean;
}

const ToastContext = createContext<(toast: Toast) => void>(() => {});

export const useToast = () => useContext(ToastContext);

export function Toasts({ children }: { children: ReactNode }) {
  const [shown, setShown] = useState<{ toast: Toast | null; count: number }>({ toast: null, count: 0 });
  const show = useCallback(
    (toast: Toast | null) => setShown(({ count }) => ({ toast, count: count + 1 })),
    [],
  );
  const close = useCallback(() => show(null), [show]);
  const { toast, count } = shown;

  return (
    <ToastContext.Provider value={show}>
      {children}
      <div className="yha-toast">
        {toast && (
          <Snackbar
            key={count}
            actions={toast.action ? [toast.action] : []}
            explicitDismiss={toast.failed}
            onRemove={close}
          >
            {toast.text}
          </Snackbar>
        )}
      </div>
    </ToastContext.Provider>
  );
}

/** Runs something that a person asked for, and tells them when it fails. */
export function useTask() {
  const toast = useToast();
  const [busy, setBusy] = useState(false);

  async function run(task: () => Promise<void>) {
    setBusy(true);
    try {
      await task();
    } catch (thrown) {
      toast({ text: explain(thrown), failed: true });
    } finally {
      setBusy(false);
    }
  }

  return { busy, run };
}
