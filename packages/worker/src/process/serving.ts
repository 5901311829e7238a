import { type Client, type Environment, type Mode, newToken, type Output, Refusal } from "@aos/protocol";
import type { Services } from "../services.ts";
import { gatewayClient } from "../gateway-client.ts";

/** `@aos/api`'s server, which the worker is handed so that it loads only when asked for. */
export type ServeHttp = (options: {
  client(maxMode?: Mode): Client;
  token: string;
  port: number;
  mcpMode(): Mode;
}) => Promise<{ url: string; close(): Promise<void> }>;

type Offer = "gateway" | "http";

/** What the worker was told to serve. Addresses and tokens are kept, so that clients outlive a restart. */
export class Serving {
  readonly #services: Services;
  readonly #serveHttp: ServeHttp;
  readonly #offers = new Set<Offer>();
  #http: ReturnType<ServeHttp> | undefined;
  /** That of whoever last asked for HTTP. Its clients act with it. */
  #httpEnv: Environment = {};
  #revokeGateway: (() => void) | undefined;

  constructor(services: Services, serveHttp: ServeHttp) {
    this.#services = services;
    this.#serveHttp = serveHttp;
  }

  get offers(): string[] {
    return [...this.#offers];
  }

  openGateway(env: Environment): Output<"gateway.open"> {
    const { gateway, store, settings } = this.#services;
    settings.refuseIfUnusable();
    const apiKey = this.#token("gateway");
    const account = { sessionId: null, turn: null, role: "gateway" } as const;
    this.#revokeGateway?.();
    this.#revokeGateway = gateway.grant(apiKey, gatewayClient(this.#services, { supervised: false, env, account }));
    store.remember("gateway port", Number(new URL(gateway.origin).port));
    this.#offer("gateway");
    return { baseUrl: `${gateway.origin}/v1`, apiKey };
  }

  async openHttp(env: Environment, port?: number, mode?: Mode): Promise<Output<"http.open">> {
    const { store } = this.#services;
    const token = this.#token("http");
    const present = await this.#http?.catch(() => undefined);
    if (!present || (port && port !== portOf(present))) {
      const usual = store.recall<number>("http port") ?? 0;
      const onUsualOrAnyPort = () => this.#listen(token, usual).catch(() => this.#listen(token, 0));
      const opening = port === undefined ? onUsualOrAnyPort() : this.#listen(token, port);
      this.#http = opening.catch((error: unknown) => present ?? Promise.reject(error));
      this.#http.catch(() => {});
      await opening;
      await present?.close();
    }
    const server = await (this.#http as ReturnType<ServeHttp>);
    this.#httpEnv = env;
    if (mode) store.remember("mcp mode", mode);
    store.remember("http port", portOf(server));
    this.#offer("http");
    return { url: server.url, token };
  }

  /** Takes over from a worker that was replaced, or died. */
  async resume(env: Environment): Promise<void> {
    const { store } = this.#services;
    const offers = store.recall<Offer[]>("serving") ?? [];
    if (offers.includes("gateway")) this.openGateway(env);
    if (offers.includes("http")) await this.openHttp(env);
  }

  /** The next worker will serve nothing until it is told to. */
  withdraw(): void {
    this.#offers.clear();
    this.#services.store.remember("serving", []);
    this.#services.store.remember("mcp mode", null);
  }

  async close(): Promise<void> {
    await (await this.#http?.catch(() => undefined))?.close();
  }

  #listen(token: string, port: number): ReturnType<ServeHttp> {
    const services = this.#services;
    return this.#serveHttp({
      token,
      port,
      client: (maxMode) => ({
        call: async (name, input, signal) => {
          refuseRelativeProject(input);
          return services.client({ cwd: "/", env: this.#httpEnv, maxMode }).call(name, input, signal);
        },
      }),
      mcpMode: () => services.store.recall<Mode | null>("mcp mode") ?? "edits",
    });
  }

  #offer(offer: Offer): void {
    this.#offers.add(offer);
    this.#services.store.remember("serving", this.offers);
  }

  #token(offer: Offer): string {
    const { store, secrets } = this.#services;
    const token = store.recall<string>(`${offer} token`) ?? newToken();
    store.remember(`${offer} token`, token);
    secrets.add(token);
    return token;
  }
}

/** The worker cannot know an HTTP client's folder, and a guess would let the agent edit the wrong one. */
function refuseRelativeProject(input: unknown): void {
  const project = input instanceof Object && "project" in input ? input.project : undefined;
  if (typeof project !== "string" || /^(\/|~\/|~$|$)/.test(project)) return;
  throw new Refusal(`Give the project's whole path, beginning with / or ~/, not "${project}".`, "invalid", "project");
}

function portOf({ url }: { url: string }): number {
  return Number(new URL(url).port);
}
