import { fileURLToPath } from 'node:url';
import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig, passthroughImageService } from 'astro/config';
import { checkCourse } from './src/course/check-course';
import { focusableTables } from './src/course/focusable-tables';
import { courseSidebar } from './src/course/sidebar';
import { inEveryLanguage, starlightLocales, starlightText } from './src/course/starlight-languages';
import { monacoStyles } from './src/editor/monaco-styles';
import { patchMonaco } from './src/editor/patch-monaco';
import { typeWorker } from './src/editor/type-worker';
import { finishBuild } from './src/hosting/finish-build';

process.env.ASTRO_TELEMETRY_DISABLED ??= '1';

const inProject = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  markdown: { rehypePlugins: [focusableTables] },
  integrations: [
    // Starlight adds @astrojs/mdx itself, after the code highlighter that must come before it.
    starlight({
      title: inEveryLanguage('site.title'),
      locales: starlightLocales(),
      plugins: [starlightText()],
      // It could be served at any depth, from which it could not find the rest of the site.
      disable404Route: true,
      logo: { src: './public/favicon.svg' },
      sidebar: courseSidebar(),
      tableOfContents: false,
      markdown: { processedDirs: ['./content/docs'] },
      expressiveCode: {
        themes: ['github-dark-default', 'github-light-default'],
        useStarlightUiThemeColors: true,
        // A stylesheet in the middle of a page would hold up all that follows it.
        emitExternalStylesheet: false,
        styleOverrides: { borderRadius: '0.6rem', frames: { shadowColor: 'transparent' } },
      },
      customCss: ['./src/styles/site.css'],
      components: {
        Head: './src/components/site/Head.astro',
        Hero: './src/components/site/Hero.astro',
        LanguageSelect: './src/components/site/LanguageSelect.astro',
        MarkdownContent: './src/components/site/MarkdownContent.astro',
        PageTitle: './src/components/site/PageTitle.astro',
      },
    }),
    preact(),
    { name: 'check-course', hooks: { 'astro:build:start': checkCourse } },
    finishBuild(),
  ],
  vite: {
    plugins: [patchMonaco(), monacoStyles(), typeWorker()],
    resolve: {
      alias: [
        { find: '@lesson', replacement: inProject('src/components/lesson/index.ts') },
        { find: /^@pagefind\/default-ui$/, replacement: inProject('src/components/site/search-on-demand.ts') },
      ],
    },
    // Monaco is one large chunk on purpose, and is loaded only when an exercise comes near.
    build: { chunkSizeWarningLimit: 8000 },
  },
});
