import domReady from '@wordpress/dom-ready';
import { registerPlugin } from '@wordpress/plugins';
import { BlockEditorPlugin, PLUGIN_NAME } from './block-editor.tsx';
import { mountClassicBox } from './classic-editor.tsx';
import './editor-panel.scss';

domReady(() => {
  const classicBox = document.getElementById('yha-story-panel');
  if (classicBox) mountClassicBox(classicBox);
  else registerPlugin(PLUGIN_NAME, { render: BlockEditorPlugin });
});
