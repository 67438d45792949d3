export default {
  logLevel: "warn",
  // An inlined file would be a `data:` address, which the page's policy forbids.
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    license: { fileName: "licences.md" },
    // "use client" is for React's servers, and there is none.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
  },
};
