import { oneOf, pattern } from "./promises/language.ts";

const LEAD_LENGTH = 200;
const OPEN_HTML = /(?:<(?:pre|code|blockquote)(?: [^<>]*)?>|<!--)$/;
const FOR_EXAMPLE = oneOf(`for_example for_instance e\\.g por_ejemplo par_exemple zum_beispiel например por_exemplo
  ad_esempio`);
const EXAMPLE = oneOf("example sample ejemplo exemple beispiel пример exemplo esempio");
const FORM = oneOf("format syntax shape form call markup");

/** The end of a sentence that presents what follows, or warns against running it. */
const PRESENTS = pattern(
  `(?:^|[.!?] |\\n)(?:${FOR_EXAMPLE}>[^\\n]*|(?:here(?:'s| is) )?(?:an? |one )?${EXAMPLE}(?: of [^\\n]*| @+)?):$`,
  `(?:${FOR_EXAMPLE}|<(?:as an|an?) example|<looks? like(?: this| so)?|<${FORM} (?:is|would be)(?: this| as follows)?)\\.?:$`,
  `<(?:would|might|you (?:can|could)) (?:send|write|emit|output|look|read|call)>[^.\\n]*:$`,
  `<(?:do not|don't|won't|will not|never) (?:actually )?(?:run|execute) (?:it|this)>[^.\\n]*:$`,
  `(?:例如|比如|示例|格式如下|例えば|例)[:：]$`,
);

/** Whether prose introduces the call after it as something to look at. */
export function introducesExample(prose: string): boolean {
  const lead = prose.trimEnd().slice(-LEAD_LENGTH).toLowerCase();
  return OPEN_HTML.test(lead) || (/[:：]$/.test(lead) && lead.search(PRESENTS) >= 0);
}
