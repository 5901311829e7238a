import { HIDDEN, MIN_SECRET_LENGTH } from "@aos/models";
import type { Environment } from "@aos/protocol";

const SECRET_NAME = /key|token|secret|passw|credential/i;

const SHAPES = [
  /-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(?:-----END [A-Z ]*PRIVATE KEY-----|$)/g,
  /\b(?:sk|pk|rk|csk|gsk|xai|hf|npm|fw|gh[pousr]|github_pat|glpat|xox[a-z])[-_][\w-]{16,}/g,
  /\b(?:(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,}|eyJ[\w-]{8,}(?:\.[\w-]*){0,2})/g,
  /(?<=\b(?:Bearer|Basic) )[\w.~+/=-]{12,}/gi,
  /(?<=:\/\/[^\s/:@]{0,100}:)[^\s/@]+(?=@)/g,
  /(?<=(?:key|token|secret|passw(?:or)?d)\\?["']? ?[:=] ?\\?["']?)[^\s"'\\,;]{6,}/gi,
];

/** For the log, which people paste into bug reports: also hides what only looks like a secret. */
export function maskLikelySecrets(text: string, env: Environment): string {
  for (const [name, value = ""] of Object.entries(env)) {
    if (SECRET_NAME.test(name) && value.length >= MIN_SECRET_LENGTH) text = text.replaceAll(value, HIDDEN);
  }
  return SHAPES.reduce((masked, shape) => masked.replaceAll(shape, HIDDEN), text);
}
