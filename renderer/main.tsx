import '@fontsource-variable/inter/wght.css';
import './styles/theme.css';
import './styles/layout.css';
import { createRoot } from 'react-dom/client';
import { usePageSlabs as keepPagesInSlabs } from '#core/terrain/page-store.ts';
import { App } from './app.tsx';
import { openAtLaunch } from './files/open.ts';

if (crossOriginIsolated) keepPagesInSlabs();

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);

void openAtLaunch();
