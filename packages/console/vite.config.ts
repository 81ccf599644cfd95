import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: {
    // Inside the server's package, and apart from its dist/, which its own build empties.
    outDir: '../server/console/dist',
    emptyOutDir: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    // Libraries mark modules "use client", which means nothing without server rendering.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
