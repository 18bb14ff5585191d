import { defineConfig } from "vite";

const app = process.env.ONEPLY_WEB_OUT ?? "../../target/site";

// Published sites and reports get one classic script, because a page on disk may load no module.
export default defineConfig({
  root: "src/main",
  cacheDir: "../../node_modules/.vite",
  build: {
    outDir: `${app}/../viewer`,
    emptyOutDir: true,
    lib: {
      entry: "published/main.tsx",
      formats: ["iife"],
      name: "oneply",
      fileName: () => "viewer.js",
      cssFileName: "viewer",
    },
    license: { fileName: "licences.txt" },
  },
});
