import { test } from "vitest";

export const IS_LINUX = process.platform === "linux";

/** Declares a test that needs what only Linux has, such as /proc, `prlimit` or bubblewrap. */
export const onLinux = test.runIf(IS_LINUX);
