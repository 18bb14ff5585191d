import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const server = process.env.ONEPLY_URL ?? "http://127.0.0.1:8787";
const rules = fileURLToPath(new URL("../rules-wasm/target/wasm", import.meta.url));

export default defineConfig({
  root: "src/main",
  base: "./",
  cacheDir: "../../node_modules/.vite",
  resolve: { alias: { "rules-wasm": rules } },
  build: {
    outDir: process.env.ONEPLY_WEB_OUT ?? "../../target/site",
    emptyOutDir: true,
    // A strict content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licences.txt" },
  },
  server: {
    fs: { allow: ["../..", rules] },
    proxy: {
      "/engine": { target: server, changeOrigin: true },
      "/api": {
        target: server,
        changeOrigin: true,
        // Only the development page's own requests pass as the server's; another site's keep their origin.
        configure: (proxy) =>
          proxy.on("proxyReq", (forwarded, request) => {
            if (request.headers.origin === `http://${request.headers.host}`) {
              forwarded.setHeader("origin", server);
            }
          }),
      },
    },
  },
});
