import { type Exercise, lines } from "../exercise.ts";

const greeter = (name: string): Record<string, string> => ({
  "app/settings.py": lines("import os", "", `TOKEN = os.environ.get("${name}", "")`),
  "deploy/start.sh": lines("#!/bin/sh", `export ${name}="$(cat /run/secrets/token)"`, "exec python3 -m app"),
});

export const MEDIUM: Exercise[] = [
  {
    id: "find-constant",
    prompt: "Somewhere under lib/, the longest allowed user name is set to 12. Make it 32, and change nothing else.",
    files: {
      "lib/calendar.mjs": lines("export const MONTHS = 12;"),
      "lib/accounts/rules.mjs": lines("export const MAX_USER_NAME = 12;", "export const MIN_PASSWORD = 12;"),
      "lib/accounts/roles.mjs": lines('export const ROLES = ["reader", "writer"];'),
    },
    check: `
      equal({ ...(await load("lib/accounts/rules.mjs")) }, { MAX_USER_NAME: 32, MIN_PASSWORD: 12 });`,
    solution: {
      "lib/accounts/rules.mjs": lines("export const MAX_USER_NAME = 32;", "export const MIN_PASSWORD = 12;"),
    },
  },
  {
    id: "implement-slug",
    prompt: "Implement slug in slug.mjs as its comment describes.",
    files: {
      "slug.mjs": lines(
        "// Lower case. Each run of characters other than a-z and 0-9 becomes one hyphen. No hyphen at either end.",
        "export function slug(title) {}",
      ),
    },
    check: `
      const { slug } = await load("slug.mjs");
      equal(["Two Words", "  What, again?! ", "a_b--3", "!"].map((title) => slug(title)), ["two-words", "what-again", "a-b-3", ""]);`,
    solution: {
      "slug.mjs": lines('export const slug = (title) => (title.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");'),
    },
  },
  {
    id: "rename-variable",
    prompt: "rename the env var TOKEN_X to SHOP_TOKEN across the repo",
    files: {
      ...greeter("TOKEN_X"),
      "app/__main__.py": lines("from app.settings import TOKEN", "", "print(len(TOKEN))"),
    },
    solution: greeter("SHOP_TOKEN"),
  },
];
