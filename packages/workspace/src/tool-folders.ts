const NAMES = `
  .git .hg .svn .jj node_modules bower_components .pnpm-store .venv __pycache__ .pytest_cache .mypy_cache .ruff_cache
  .tox .nox .gradle .next .nuxt .svelte-kit .turbo .parcel-cache .terraform .dart_tool .zig-cache .stack-work`;

/** Only tools write these. */
export const TOOL_FOLDERS: Set<string> = new Set(NAMES.trim().split(/\s+/));
