import { Snackbar } from '@wordpress/components';
import { createContext, useCallback, useContext, useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { explain } from '../api/failures.ts';

const MOST_SHOWN = 3;

interface Toast {
  text: string;
  action?: { label: string; onClick: () => void };
  /** A failure stays until it is closed. */
  failed?: boolean;
  /** A toast replaces the one on the same topic, so an action's late result hides neither a refusal nor an Undo. */
  topic?: number;
}

type Shown = Toast & { key: number };

const ToastContext = createContext<(toast: Toast) => void>(() => {});

export const useToast = () => useContext(ToastContext);

let lastKey = 0;

/** When there are too many, the oldest that is no failure gives way. */
function withToast(shown: Shown[], toast: Shown): Shown[] {
  const others = shown.filter(({ topic }) => topic !== toast.topic);
  const surplus = others.length < MOST_SHOWN ? null : (others.find(({ failed }) => !failed) ?? others[0]);
  return [...others.filter((other) => other !== surplus), toast];
}

export function Toasts({ children }: { children: ReactNode }) {
  const [shown, setShown] = useState<Shown[]>([]);
  const show = useCallback((toast: Toast) => {
    const key = ++lastKey;
    setShown((earlier) => withToast(earlier, { ...toast, key }));
  }, []);
  const close = useCallback((key: number) => setShown((all) => all.filter((toast) => toast.key !== key)), []);

  return (
    <ToastContext.Provider value={show}>
      {children}
      <div className="yha-toast">
        {shown.map((toast) => (
          <Message key={toast.key} toast={toast} onClose={close} />
        ))}
      </div>
    </ToastContext.Provider>
  );
}

function Message({ toast, onClose }: { toast: Shown; onClose: (key: number) => void }) {
  const { key, text, action, failed } = toast;
  // A new function would start the snackbar's timer again.
  const close = useCallback(() => onClose(key), [key, onClose]);
  return (
    <Snackbar
      className={failed ? 'is-failed' : undefined}
      actions={action ? [action] : []}
      explicitDismiss={failed}
      onRemove={close}
    >
      {text}
    </Snackbar>
  );
}

/** Runs something that a person asked for, and tells them when it fails. */
export function useTask() {
  const toast = useToast();
  const [running, setRunning] = useState(0);

  async function run(task: () => Promise<void>) {
    setRunning((count) => count + 1);
    try {
      await task();
    } catch (thrown) {
      toast({ text: explain(thrown), failed: true });
    } finally {
      setRunning((count) => count - 1);
    }
  }

  return { busy: running > 0, run };
}
