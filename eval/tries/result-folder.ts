import { hash } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, Refusal } from "@aos/protocol";
import writeFileAtomic from "write-file-atomic";
import manifest from "../../package.json" with { type: "json" };
import testManifest from "../../test/package.json" with { type: "json" };
import type { Conditions, Supervision } from "../conditions.ts";
import { CHECKOUT } from "../confinement/bubblewrap.ts";
import type { Report } from "../report/report.ts";
import { Result, type Transcript, type Try } from "./result.ts";

const AGENT_VERSIONS = {
  pi: manifest.dependencies["@earendil-works/pi-coding-agent"],
  opencode: manifest.dependencies["opencode-ai"],
  claude: testManifest.devDependencies["@anthropic-ai/claude-code"],
};

/** Holds a file for each try. Its name has a digest of all that the try depends on, so a stale one is never resumed. */
export class ResultFolder {
  readonly #path: string;
  readonly #conditions: Conditions;
  readonly #supervision: Supervision;
  /** The set-up script's fingerprint of aos's sources. */
  readonly #build = readFileSync(join(CHECKOUT, "node_modules/.aos-build"), "utf8");

  constructor(path: string, conditions: Conditions, supervision: Supervision) {
    this.#path = path;
    this.#conditions = conditions;
    this.#supervision = supervision;
    try {
      mkdirSync(join(path, "tries"), { recursive: true });
    } catch (error) {
      throw new Refusal(`The results cannot go to ${path} (${messageOf(error)}).`);
    }
  }

  /** Undefined if its file is missing or damaged. */
  find(attempt: Try): Result | undefined {
    try {
      return Result.parse((JSON.parse(readFileSync(this.#fileOf(attempt), "utf8")) as Transcript).result);
    } catch {
      return undefined;
    }
  }

  async save(attempt: Try, transcript: Transcript): Promise<Result> {
    await writeFileAtomic(this.#fileOf(attempt), JSON.stringify(transcript, null, 2));
    return transcript.result;
  }

  saveReport(report: Report): Promise<void> {
    return writeFileAtomic(join(this.#path, "report.json"), JSON.stringify(report, null, 2));
  }

  #fileOf({ task, seed, arm }: Try): string {
    const ofAos = arm === "supervised" ? [this.#build, this.#supervision] : [];
    const inputs = [task.fingerprint, this.#conditions, AGENT_VERSIONS[this.#conditions.agent], ...ofAos];
    const digest = hash("sha256", JSON.stringify(inputs)).slice(0, 8);
    return join(
      this.#path,
      "tries",
      `${task.heldOut ? "held-out" : "tuning"}.${task.id}.${seed}.${arm}.${digest}.json`,
    );
  }
}
