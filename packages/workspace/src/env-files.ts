import { basename } from "node:path";

const ENV_FILE = /^\.env(rc)?$|^\.env[.-]|\.env$/i;
const ENV_TEMPLATE = /\.(example|sample|template|dist)$/i;

export function isEnvFile(path: string): boolean {
  return ENV_FILE.test(basename(path)) && !ENV_TEMPLATE.test(path);
}
