import { type Operation, operations } from "@aos/protocol";
import { defineConfig } from "vite";

const routes = Object.fromEntries(Object.entries<Operation>(operations).map(([name, { http }]) => [name, http]));

export default defineConfig({
  logLevel: "warn",
  // The page gets the operation table's routes without its schemas.
  define: { AOS_ROUTES: JSON.stringify(routes) },
  build: {
    outDir: "../cli/dist/web",
    emptyOutDir: true,
    target: ["chrome125", "firefox128", "safari18"],
    // The content security policy allows no font in a data: URL.
    assetsInlineLimit: 0,
    // "use client" speaks to servers that render React, and there is none.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
