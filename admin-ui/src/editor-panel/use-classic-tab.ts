import { useEffect, useState } from '@wordpress/element';
import type { Tab } from './tab.ts';

const LOOK_MS = 500;

interface Globals {
  wp: { autosave?: { server: { postChanged: () => boolean } } };
  jQuery: (target: Window) => { off: (event: string) => void };
}

const globals = window as unknown as Globals;
const hasChanged = () => globals.wp.autosave?.server.postChanged() ?? false;

function save() {
  (document.getElementById('save-post') ?? document.getElementById('publish'))?.click();
}

function reload(typing: 'keep' | 'discard'): Promise<void> {
  if (typing === 'keep' && hasChanged()) return Promise.resolve();
  globals.jQuery(window).off('beforeunload.edit-post');
  // Unlike reload(), this does not let the browser fill the form with what it held.
  window.location.replace(window.location.href.split('#')[0]!);
  return new Promise(() => {});
}

export function useClassicTab(seen: string): Tab {
  const [hasUnsavedChanges, setUnsaved] = useState(false);

  // The classic editor has no one event for a change in either of its modes.
  useEffect(() => {
    const timer = window.setInterval(() => setUnsaved(hasChanged()), LOOK_MS);
    return () => window.clearInterval(timer);
  }, []);

  return { seen, hasUnsavedChanges, save, reload };
}
