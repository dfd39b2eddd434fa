import domReady from '@wordpress/dom-ready';
import { createRoot } from '@wordpress/element';
import { DeliveriesScreen } from './deliveries/screen.tsx';
import { PhotosScreen } from './photos/screen.tsx';
import { ReportScreen } from './report/screen.tsx';
import { SettingsScreen } from './settings/screen.tsx';
import { SetupScreen } from './setup/screen.tsx';
import { site } from './site.ts';
import { SourcesScreen } from './sources/screen.tsx';
import { StoriesScreen } from './stories/screen.tsx';
import { WireScreen } from './stories/wire-screen.tsx';
import { Toasts } from './toasts.tsx';
import { UpkeepScreen } from './upkeep/screen.tsx';
import './styles/index.scss';

const SCREENS = {
  stories: site.readsOnly ? WireScreen : StoriesScreen,
  photos: PhotosScreen,
  report: ReportScreen,
  deliveries: DeliveriesScreen,
  sources: SourcesScreen,
  setup: SetupScreen,
  settings: SettingsScreen,
  upkeep: UpkeepScreen,
};

domReady(() => {
  const root = document.getElementById('yha-bridge-screen');
  if (!root) return;
  const Screen = SCREENS[site.screen];
  createRoot(root).render(
    <Toasts>
      <Screen />
    </Toasts>,
  );
});
