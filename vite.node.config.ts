import { defineConfig } from "vite";

/** The command and the library, with their packages bundled in, so that an install fetches only SQLite's native code. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ["libsql"] },
  build: {
    ssr: true,
    outDir: "dist/node",
    target: "node20",
    license: { fileName: "licences.txt" },
    rolldownOptions: {
      input: { cli: "src/cli/main.ts", library: "src/library/index.ts", judge: "src/server/runs/worker.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
