// The words around a call that show it to be only an example, or no longer meant.
const CONTEXT_LENGTH = 300;

const OPEN_HTML = /(?:<(?:pre|code|blockquote)(?: [^<>]*)?>|<!--)$/;

/** The ends of sentences that present what follows, or warn against running it. */
const EXAMPLE_LEAD_INS = [
  /(?:^|[.!?] |\n)(?:for example|for instance|e\.g|por e[jx]emplo|par exemple|zum beispiel|например|ad esempio).*:$/,
  /(?:^|[.!?] |\n)(?:here(?:'s| is) )?(?:an? |one )?(?:example|sample|e[jx]emplo|exemple|beispiel|пример|esempio)(?: of .*| \S+)?:$/,
  /(?:for example|for instance|e\.g|por e[jx]emplo|par exemple|zum beispiel|например|ad esempio)\.?:$/,
  /\b(?:an? example|looks? like(?: this| so)?):$/,
  /\b(?:format|syntax|shape|form|call|markup|body|payload) (?:is|would be)(?: this| as follows)?:$/,
  /\b(?:would|might|you (?:can|could)) (?:send|write|emit|output|look|read|call)\b[^.\n]*:$/,
  /\b(?:wrote|said|sent|emitted|printed|produced|shows|contains)(?: this)?:$/,
  /\b(?:do not|don't|won't|will not|never) (?:actually )?(?:run|execute) (?:it|this)\b[^.\n]*:$/,
  /(?:例如|比如|示例|格式如下|例えば|例)[:：]$/,
];

/** Prose after a call that speaks of it as text, holds it back or takes it back. */
const RETRACTIONS = [
  // The call is a part of the sentence.
  /^(?:is|was|and|or|but|which|would|means|becomes|in|as)\s/,
  /\b(?:example|sample|illustration|demonstration|formats?|syntax|markup|notation|dialect|parser)\b(?![./_-]\w)/i,
  /\b(?:the|its|that|this) (?:\w+ )?(?:form|shape)\b|\blooks? like\b|\billustrat/i,
  /\b(?:how|what) (?:an?|the|such an?|one|you|i) [^.\n]{0,30}\b(?:calls?|would|written)\b/i,
  /\b(?:i|you|model) would (?:send|run|call|use|write|emit)\b|\b(?:me to|shall i|should i) (?:send|run) (?:it|that|this)\b/i,
  /(?:\bnot|n['’]t|\bnever|\bno need)\b[^.\n]{0,20}\b(?:run|ran|running|execut\w+|sen[dt]) (?:it|this|that|anything)\b/i,
  /\b(?:nothing|(?:it|this|that)(?: \w+)?(?: not|n['’]t))\b[^.\n]{0,20}\b(?:run|ran|execut\w+|sent)\b/i,
  /^(?:no|oops|sorry|wait, no|actually, no|hmm, no)[,.!]|\b(?:ignore|scratch|disregard) (?:that|it)\b|\b(?:that|this)(?:'s| is| was) wrong\b/i,
  /ejemplo|exempl[eo]\b|esempio|beispiel|formato|пример|формат|示例|例子|格式|形式|例です|예시|형식/i,
];

/** Whether prose introduces the call after it as something to look at. */
export function introducesExample(prose: string): boolean {
  const lead = prose.trimEnd().slice(-CONTEXT_LENGTH).toLowerCase();
  return OPEN_HTML.test(lead) || (/[:：]$/.test(lead) && EXAMPLE_LEAD_INS.some((words) => words.test(lead)));
}

/** Whether prose says that the call before it is not to run. */
export function retractsCall(prose: string): boolean {
  const start = prose.trimStart().slice(0, CONTEXT_LENGTH);
  return RETRACTIONS.some((words) => words.test(start));
}

export function stopsInSentence(prose: string): boolean {
  return /\p{Ll} $/u.test(prose.slice(-2));
}

/** A closing colon usually shows that a call is missing. Before a call it shows nothing, so it becomes a full stop. */
export function withoutColon(prose: string): string {
  return prose.trimEnd().replace(/[:：]$/, ".");
}
