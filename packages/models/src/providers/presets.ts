import type { Environment, WireProtocol } from "@aos/protocol";
import { isLoopback } from "../http.ts";

/** A cloud vendor that aos knows by name. */
export interface Preset {
  name: string;
  title: string;
  baseUrl: string;
  protocol: WireProtocol;
  /** Where to get a key. */
  link: string;
  /** Where the bare agents look for its key. */
  keyVariables: string[];
  /** Its names in Pi, OpenCode and the price library. */
  aliases: string[];
  /** Its other addresses begin so: a region, or a subscription plan. */
  otherHosts?: RegExp;
  /** What precedes its models' ids in OpenRouter's list. */
  author?: string;
  /** A limit on output that all of its models accept, where the usual one is too high. */
  maxTokens?: number;
}

type Row = Pick<Preset, "title" | "baseUrl" | "link"> & Partial<Preset>;

const VENDORS: Record<string, Row> = {
  openai: { title: "OpenAI", baseUrl: "api.openai.com/v1", link: "platform.openai.com/api-keys", author: "openai" },
  anthropic: {
    title: "Anthropic",
    baseUrl: "api.anthropic.com/v1",
    link: "console.anthropic.com/settings/keys",
    protocol: "anthropic",
    keyVariables: ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_OAUTH_TOKEN"],
    author: "anthropic",
  },
  google: {
    title: "Google",
    baseUrl: "generativelanguage.googleapis.com/v1beta",
    link: "aistudio.google.com/apikey",
    protocol: "google",
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
    aliases: ["gemini"],
    author: "google",
  },
  groq: { title: "Groq", baseUrl: "api.groq.com/openai/v1", link: "console.groq.com/keys" },
  xai: { title: "xAI", baseUrl: "api.x.ai/v1", link: "console.x.ai", aliases: ["x-ai"], author: "x-ai" },
  deepseek: {
    title: "DeepSeek",
    baseUrl: "api.deepseek.com/v1",
    link: "platform.deepseek.com/api_keys",
    author: "deepseek",
    maxTokens: 8192,
  },
  mistral: { title: "Mistral", baseUrl: "api.mistral.ai/v1", link: "console.mistral.ai/api-keys", author: "mistralai" },
  cerebras: { title: "Cerebras", baseUrl: "api.cerebras.ai/v1", link: "cloud.cerebras.ai" },
  zai: {
    title: "Z.ai",
    baseUrl: "api.z.ai/api/paas/v4",
    link: "z.ai/manage-apikey/apikey-list",
    keyVariables: ["ZHIPU_API_KEY"],
    aliases: ["z.ai", "z-ai"],
    otherHosts: /^open\.bigmodel\.cn$/,
    author: "z-ai",
  },
  openrouter: { title: "OpenRouter", baseUrl: "openrouter.ai/api/v1", link: "openrouter.ai/settings/keys" },
  moonshot: {
    title: "Moonshot",
    baseUrl: "api.moonshot.ai/v1",
    link: "platform.moonshot.ai/console/api-keys",
    aliases: ["moonshotai"],
    otherHosts: /^api\.moonshot\.cn$/,
    author: "moonshotai",
  },
  qwen: {
    title: "Qwen",
    baseUrl: "dashscope-intl.aliyuncs.com/compatible-mode/v1",
    link: "modelstudio.console.alibabacloud.com",
    keyVariables: ["DASHSCOPE_API_KEY"],
    aliases: ["alibaba"],
    otherHosts: /^dashscope(-\w+)?\.aliyuncs\.com$/,
    author: "qwen",
    maxTokens: 8192,
  },
  together: {
    title: "Together",
    baseUrl: "api.together.ai/v1",
    link: "api.together.ai/settings/api-keys",
    aliases: ["togetherai"],
    otherHosts: /^api\.together\.xyz$/,
  },
  fireworks: {
    title: "Fireworks",
    baseUrl: "api.fireworks.ai/inference/v1",
    link: "app.fireworks.ai/settings/users/api-keys",
    aliases: ["fireworks-ai"],
  },
};

export const OLLAMA_LINK = "https://ollama.com/download";

export class Presets {
  readonly all: Preset[];

  /** For tests, `AOS_VENDOR_URL` moves each vendor to its name under one loopback address. */
  constructor({ AOS_VENDOR_URL: standIn }: Environment) {
    this.all = Object.entries(VENDORS).map(([name, row]) => ({
      protocol: "openai",
      aliases: [],
      ...row,
      name,
      baseUrl: standIn && isLoopback(standIn) ? `${standIn}/${name}/v1` : `https://${row.baseUrl}`,
      link: `https://${row.link}`,
      keyVariables: [`${name.toUpperCase()}_API_KEY`, ...(row.keyVariables ?? [])],
    }));
  }

  named(name: string): Preset | undefined {
    return this.all.find((preset) => [preset.name, ...preset.aliases].includes(name.toLowerCase()));
  }

  at(baseUrl: string): Preset | undefined {
    const { host } = new URL(baseUrl);
    return this.all.find((preset) =>
      isLoopback(preset.baseUrl)
        ? preset.baseUrl === baseUrl
        : new URL(preset.baseUrl).host === host || preset.otherHosts?.test(host),
    );
  }
}

/** OpenAI serves these only through its Responses API, or takes tools and reasoning together only there. */
export function needsResponsesApi(id: string): boolean {
  return /codex|deep-research|computer-use|^(o\d|gpt-[\d.]+)-pro\b|^gpt-(5\.([4-9]|\d\d)|[6-9])/.test(id);
}
