import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses let the site work from any folder of any host.
  base: "./",
  appType: "mpa",
  plugins: [react()],
  build: { outDir: "dist/web", target: ["es2022", "safari16.4"] },
  test: { include: ["src/**/*.test.ts"], setupFiles: ["tests/support/seeded.ts"] },
});
