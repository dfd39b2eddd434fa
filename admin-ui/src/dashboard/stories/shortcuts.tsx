import { Button, Modal } from '@wordpress/components';
import { useEffect, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';

/** Picking, publishing and dismissing take Shift, so that a stray key can do none of them. */
const SHORTCUTS = {
  J: __('Read the next story', 'yha-bridge'),
  K: __('Read the previous story', 'yha-bridge'),
  X: __('Select the story being read', 'yha-bridge'),
  C: __('Show or hide the story’s copies and resends', 'yha-bridge'),
  N: __('Show the stories that have arrived', 'yha-bridge'),
  S: __('Mark the agency’s change as seen, or show those of the selected stories', 'yha-bridge'),
  'Shift+A': __('Pick the selected stories, or the one being read, as drafts', 'yha-bridge'),
  'Shift+P': __('Publish the selected stories, or the one being read', 'yha-bridge'),
  'Shift+D': __('Dismiss the selected stories, or the one being read', 'yha-bridge'),
  'Shift+E': __('Pick the story and open it in the editor', 'yha-bridge'),
  E: __('Open the story in the editor', 'yha-bridge'),
  Esc: __('Close the story', 'yha-bridge'),
  '/': __('Search', 'yha-bridge'),
  '?': __('Show these shortcuts', 'yha-bridge'),
};

type Keys = keyof typeof SHORTCUTS;

const TAKES_KEYS = 'input:not([type=checkbox]), textarea, [contenteditable], [role=dialog]';

/** A browser forgets the letters typed into a list of choices after this long. */
const TYPING_MS = 1000;

/**
 * A list of choices keeps the focus after a choice, and would take the next shortcut as the start of another. It has
 * the letters from when the keyboard reaches it until a choice is made, and for as long as that choice is being typed.
 */
const choosing = { isDone: false, typedAt: -Infinity };

function goesToChoice({ target, key, timeStamp }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLSelectElement)) return false;
  if (choosing.isDone && timeStamp - choosing.typedAt > TYPING_MS) return false;
  if (key.length === 1) choosing.typedAt = timeStamp;
  return true;
}

function useChoosing() {
  useEffect(() => {
    const events = ['focusin', 'click', 'change'];
    const follow = ({ type }: Event) => void (choosing.isDone = type !== 'focusin');
    for (const type of events) document.addEventListener(type, follow);
    return () => events.forEach((type) => document.removeEventListener(type, follow));
  }, []);
}

function keysOf({ key, shiftKey }: KeyboardEvent): string {
  if (key === 'Escape') return 'Esc';
  // Whether a sign needs Shift depends on the keyboard's layout.
  if (!/^[a-z]$/i.test(key)) return key;
  return (shiftKey ? 'Shift+' : '') + key.toUpperCase();
}

export function Shortcuts({ handlers }: { handlers: Partial<Record<Keys, () => void>> }) {
  const [helping, setHelping] = useState(false);
  useChoosing();

  useEffect(() => {
    const all: Record<string, (() => void) | undefined> = { ...handlers, '?': () => setHelping(true) };
    function onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (event.target instanceof Element && event.target.closest(TAKES_KEYS)) return;
      if (goesToChoice(event)) return;
      const handler = all[keysOf(event)];
      if (!handler || (event.repeat && (event.shiftKey || keysOf(event) === 'S'))) return;
      event.preventDefault();
      handler();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [handlers]);

  const title = __('Keyboard shortcuts', 'yha-bridge');
  return (
    <>
      <Button
        className="yha-shortcuts-button"
        variant="tertiary"
        size="compact"
        onClick={() => setHelping(true)}
      >
        {title}
      </Button>
      {helping && (
        <Modal className="yha-dialog" title={title} onRequestClose={() => setHelping(false)}>
          <dl className="yha-shortcuts">
            {Object.entries(SHORTCUTS)
              .filter(([keys]) => keys in handlers || keys === '?')
              .map(([keys, effect]) => (
                <div key={keys}>
                  <dt>{effect}</dt>
                  <dd>
                    <kbd>{keys}</kbd>
                  </dd>
                </div>
              ))}
          </dl>
        </Modal>
      )}
    </>
  );
}
