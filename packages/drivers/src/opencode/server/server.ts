import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { type Peer, Refusal } from "@aos/protocol";
import type { DriverOptions } from "../../driver.ts";
import { fingerprintFolder } from "../../fingerprint.ts";
import { type AgentProcess, spawnAgent } from "../../process/index.ts";
import type { LaunchConfig } from "../config/launch-config.ts";
import { GeneratedConfig } from "../config/generated.ts";
import { writeJson } from "../config/mirror.ts";
import { fingerprintProjectConfig } from "../config/fingerprint.ts";
import { type Address, callServer } from "./http.ts";
import { Instance } from "./instance.ts";
import type { Router } from "./router.ts";

const INVALID_CONFIG = "Configuration is invalid";
const LAST_WORDS_CHARACTERS = 300;
const RELOAD = { tries: 100, pauseMs: 50 };

/** The server's process is gone. */
export class Died extends Error {}

interface Folder {
  /** The plugin is set up from this when it reports in, so until then it can still be replaced. */
  launchConfig: LaunchConfig;
  users: number;
  opened: Promise<Instance>;
  loaded?: { instance: Instance; folderFingerprint: string; configFingerprint: string };
}

/** One `opencode serve`, which works in any number of folders. */
export class Server {
  readonly key: string;
  readonly process: AgentProcess;
  readonly died: Promise<Error>;
  readonly #generated: GeneratedConfig;
  readonly #address: Promise<Address>;
  readonly #folders = new Map<string, Folder>();

  constructor(launchConfig: LaunchConfig, options: DriverOptions, router: Router) {
    const password = randomBytes(24).toString("hex");
    const generated = new GeneratedConfig(launchConfig, options, {
      OPENCODE_SERVER_USERNAME: undefined,
      OPENCODE_SERVER_PASSWORD: password,
      // These two serve only an interface, and would watch and index each project.
      OPENCODE_EXPERIMENTAL_DISABLE_FILEWATCHER: "1",
      OPENCODE_DISABLE_FFF: "1",
      // A subagent in the background would outlive the turn that supervises it.
      OPENCODE_EXPERIMENTAL_BACKGROUND_SUBAGENTS: "0",
      ...(!launchConfig.logins && { OPENCODE_AUTH_CONTENT: "{}", OPENCODE_DISABLE_MODELS_FETCH: "1" }),
    });
    const { binary, root, env, processId } = generated;
    const args = ["serve", "--hostname", "127.0.0.1", "--port", "0", "--no-mdns"];
    const noVendors = join(root, "no-vendors.json");
    writeJson(noVendors, {});
    this.key = launchConfig.processKey;
    this.#generated = generated;
    this.process = spawnAgent({
      command: binary,
      args,
      cwd: root,
      env: { ...env, PWD: root, ...(!launchConfig.vendorList && { OPENCODE_MODELS_PATH: noVendors }) },
    });
    router.processes.set(processId, (peer, directory) => this.#greet(peer, directory, options));
    this.died = this.process.exited.then(({ how, stderr }) => {
      router.processes.delete(processId);
      generated.remove();
      const words = generated.withOwnPaths(stderr).replaceAll(/\s+/g, " ");
      // It checks the global config before it listens.
      if (words.includes(INVALID_CONFIG))
        return new Refusal(`OpenCode did not start. ${words.slice(words.indexOf(INVALID_CONFIG))}`);
      return new Died(`OpenCode ${how}${words ? `: ${words.slice(-LAST_WORDS_CHARACTERS)}` : "."}`);
    });
    this.#address = new Promise((resolve) => {
      createInterface(this.process.stdout).on("line", (line) => {
        const url = /listening on (http:\S+)/.exec(line)?.[1];
        if (url) resolve({ url, password });
      });
    });
  }

  /** Settles once it listens, or is gone. */
  get started(): Promise<unknown> {
    return Promise.race([this.#address, this.died]);
  }

  /** False if the folder's setup would have to change under a running turn, or its plugins be imported anew. */
  canServe(launchConfig: LaunchConfig): boolean {
    const folder = this.#folders.get(launchConfig.launch.cwd);
    if (!folder?.loaded) return true;
    return (
      folder.loaded.configFingerprint === configFingerprint(launchConfig) &&
      (folder.users === 0 || fits(folder, launchConfig))
    );
  }

  /** Each call is to be followed by one of `leave`. */
  enter(launchConfig: LaunchConfig): Promise<Instance> {
    const { cwd } = launchConfig.launch;
    const known = this.#folders.get(cwd);
    const folder = known && fits(known, launchConfig) ? known : this.#open(launchConfig, known);
    if (folder.launchConfig.setupKey !== launchConfig.setupKey || folder !== known)
      this.#generated.update(launchConfig);
    folder.launchConfig = launchConfig;
    folder.users++;
    return folder.opened;
  }

  /** A folder that is only warmed up has no user to wait for. */
  leave(directory: string): void {
    const folder = this.#folders.get(directory);
    if (folder) folder.users = Math.max(0, folder.users - 1);
  }

  #open(launchConfig: LaunchConfig, earlier: Folder | undefined): Folder {
    const { cwd } = launchConfig.launch;
    const load = async (): Promise<Instance> => {
      const address = await this.#address;
      const stale = await earlier?.opened.catch(() => undefined);
      if (stale) await Promise.all([callServer(address, "POST", "/instance/dispose", cwd), stale.closed]);
      await this.#touch(address, cwd);
      // OpenCode closes a folder's plugins a moment before it forgets the folder.
      for (let left = stale ? RELOAD.tries : 0; left > 0 && !folder.loaded; left--) {
        await sleep(RELOAD.pauseMs);
        await this.#touch(address, cwd);
      }
      const instance = folder.loaded?.instance;
      // OpenCode carries on without a plugin that fails.
      if (!instance?.isReady) throw new Refusal("OpenCode did not load the aos plugin, so no turn can run.");
      return instance;
    };
    const opened = Promise.race([load(), this.died.then((died) => Promise.reject(died))]);
    const folder: Folder = { launchConfig, users: 0, opened };
    this.#folders.set(cwd, folder);
    return folder;
  }

  /** The first call about a folder loads its config and plugins. */
  async #touch(address: Address, directory: string): Promise<void> {
    await callServer(address, "GET", "/path", directory).catch((error: unknown) => {
      throw error instanceof Refusal ? new Refusal(this.#generated.withOwnPaths(error.message)) : error;
    });
  }

  #greet(peer: Peer, directory: string, { tools }: DriverOptions): Instance {
    const folder = this.#folders.get(directory);
    if (!folder || folder.loaded) throw new Refusal(`aos did not open ${directory}.`, "forbidden");
    const { launchConfig } = folder;
    const setup = { ...this.#generated.setupFor(launchConfig), terminal: false, tools };
    const instance = new Instance(peer, directory, setup);
    // Taken now, because OpenCode has just added its `$schema` to the project's files.
    folder.loaded = {
      instance,
      folderFingerprint: fingerprintFolder(directory),
      configFingerprint: configFingerprint(launchConfig),
    };
    return instance;
  }
}

function configFingerprint({ launch }: LaunchConfig): string {
  return launch.trusted ? fingerprintProjectConfig(launch.cwd) : "";
}

function fits({ loaded, launchConfig }: Folder, wanted: LaunchConfig): boolean {
  if (!loaded) return true;
  const isSameFolder = loaded.folderFingerprint === fingerprintFolder(wanted.launch.cwd);
  return loaded.instance.isConnected && isSameFolder && launchConfig.setupKey === wanted.setupKey;
}
