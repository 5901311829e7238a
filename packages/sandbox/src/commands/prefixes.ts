import { basename } from "node:path";
import type { PlainCommand } from "./plain-commands.ts";

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** With these, the next word says what is done. */
const NEEDS_NEXT_WORD = words(`
  git gh npm pnpm yarn bun deno npx pnpx bunx uvx cargo go rustup pip pip3 uv poetry pdm hatch conda bundle gem rake
  composer dotnet mvn mvnw gradle gradlew make just mix swift docker podman compose kubectl helm terraform aws gcloud az
  apt apt-get brew systemctl aos run run-script exec dlx x
  sh bash zsh dash fish source . node tsx python ruby perl php java`);

/** These run whatever follows them, so no prefix says what would be allowed. */
const RUNS_ITS_ARGUMENTS = words(`
  sudo doas su env eval exec command builtin xargs nohup nice timeout time watch ssh find awk sed export alias trap`);

const SIMPLE_WORD = /^[\w./@:+][\w./@:+-]*$/;

/** The rules that would allow commands like these: "npm test *". Gives nothing if one has no prefix that says what it does. */
export function prefixRules(commands: PlainCommand[]): string[] | undefined {
  const prefixes = commands.map(prefixOf);
  return prefixes.includes(undefined) ? undefined : [...new Set(prefixes.map((prefix) => `${prefix} *`))];
}

function prefixOf({ variables, words: all }: PlainCommand): string | undefined {
  if (variables.length > 0 || RUNS_ITS_ARGUMENTS.has(basename(all[0] ?? ""))) return undefined;
  for (const [index, word] of all.entries()) {
    // As in `python -m pytest`.
    if (word === "-m" && index === 1) continue;
    if (!SIMPLE_WORD.test(word)) return undefined;
    const name = basename(word).replace(/^python[\d.]+$/, "python");
    if (!NEEDS_NEXT_WORD.has(name)) return all.slice(0, index + 1).join(" ");
  }
  return undefined;
}
