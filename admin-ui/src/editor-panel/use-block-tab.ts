import { useSelect } from '@wordpress/data';
import { useCallback, useEffect, useRef, useState } from '@wordpress/element';
import { readPost, type SavedPost, watchSaves } from '../api/editor.ts';
import { dispatchTo, parseBlocks, type Select, selectFrom } from './block-editor-data.ts';
import { start } from './start.ts';
import type { Tab } from './tab.ts';

const POST = ['postType', start.postType, start.postId] as const;
const TEXT_FIELDS = ['title', 'excerpt', 'content'];

/** The browser's backup of an earlier visit may predate a correction, and can be restored until the first save. */
const hasBackup = sessionStorage.getItem(`wp-autosave-block-editor-post-${start.postId}`) !== null;

function hasUnsavedText(): boolean {
  const edits = selectFrom('core').getEntityRecordNonTransientEdits(...POST);
  return TEXT_FIELDS.some((field) => field in edits);
}

/** The editor would go on showing the blocks that it has, whatever content the stored post has. */
function showText({ title, excerpt, content }: SavedPost) {
  const text = { title: title?.raw, excerpt: excerpt?.raw, content: content?.raw };
  const blocks = parseBlocks(text.content ?? '');
  dispatchTo('core').editEntityRecord(
    ...POST,
    { ...text, blocks, selection: undefined },
    { undoIgnore: true },
  );
}

/** The token moves on only when the tab shows the text that it names. Until then every save is merged again. */
export function useBlockTab(): Tab & { lastSave: SavedPost | null } {
  const { isDirty, isSaving, loadedToken } = useSelect((select) => {
    const editor = (select as Select)('core/editor');
    const post = (select as Select)('core').getEntityRecord(...POST);
    return {
      isDirty: editor.isEditedPostDirty(),
      isSaving: editor.isSavingPost(),
      loadedToken: post?.yha_seen,
    };
  }, []);
  const [shown, setShown] = useState<{ token: string; isCertain: boolean }>();
  if (!shown && loadedToken !== undefined) setShown({ token: loadedToken, isCertain: !hasBackup });

  const tokenToSend = useRef('');
  useEffect(() => {
    tokenToSend.current = shown?.isCertain ? shown.token : '';
  }, [shown]);

  const show = useCallback((post: SavedPost) => {
    showText(post);
    setShown({ token: post.yha_seen ?? '', isCertain: true });
  }, []);

  const [lastSave, setLastSave] = useState<SavedPost | null>(null);
  useEffect(() => watchSaves(start.postPath, () => tokenToSend.current, setLastSave), []);

  const handledSave = useRef<SavedPost | null>(null);
  useEffect(() => {
    if (isSaving || !lastSave || lastSave === handledSave.current) return;
    handledSave.current = lastSave;
    if (lastSave.yha_seen !== tokenToSend.current && !hasUnsavedText()) show(lastSave);
  }, [lastSave, isSaving, show]);

  const reload = useCallback(
    async (typing: 'keep' | 'discard') => {
      const post = await readPost(start.postPath);
      const keepsText = typing === 'keep' && hasUnsavedText();
      const { status, date, date_gmt, slug } = post;
      const allButText = { ...selectFrom('core').getEntityRecord(...POST), status, date, date_gmt, slug };
      dispatchTo('core').receiveEntityRecords('postType', start.postType, keepsText ? allButText : post);
      if (!keepsText) show(post);
    },
    [show],
  );

  const save = () => dispatchTo('core/editor').savePost();
  return { seen: shown?.token ?? '', hasUnsavedChanges: isDirty || isSaving, save, reload, lastSave };
}
