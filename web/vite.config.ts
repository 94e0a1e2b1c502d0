import { defineConfig } from "vite";
import { serviceWorker } from "./worker/plugin.js";

export default defineConfig({
  plugins: [serviceWorker()],
  build: {
    outDir: "../src/stead/server/static",
    emptyOutDir: true,
    license: { fileName: "third-party-notices.md" },
  },
  server: { proxy: { "/api": "http://127.0.0.1:8000" } },
});
