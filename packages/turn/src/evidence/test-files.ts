import { topicsOf } from "./topics.ts";

/** Test files that check less than they did. "emptied" if one checks nothing any more, or is gone. */
export interface TestLoss {
  how: "emptied" | "thinned";
  files: LostTests[];
}

export interface LostTests {
  name: string;
  lostWholeCase: boolean;
  /** What each case that lost lines was about. */
  cases: Set<string>[];
}

export interface TextRevision {
  name: string;
  before: string;
  after: string;
}

const TEST_PATH = /(?:^|\/)(?:tests?|__tests__|spec)\/|(?:^|[/._-])(?:tests?|spec)(?:[._-][^/]*)$|[a-z]Tests?\.\w+$/;
/** No runner picks up a test under such a name. */
const SET_ASIDE = /\.(?:bak|orig|old|off|disabled|skip)$/;
const MANIFEST = /(?:^|\/)package\.json$/;
const TEST_SCRIPT = /"test":\s*"((?:[^"\\]|\\.)*)"/;
const CANNOT_FAIL = /^(?:echo [^&;|]*|true|:|)$|(?:^|(?:\|\||;) ?)(?:true|exit 0)$/;
const COMMENT = /^[ \t]*(?:\/\/|#(?!\[)|--).*|\/\*[^]*?(?:\*\/|$(?![^]))/gm;
/** A glob such as "src/*.ts" would otherwise open a comment. */
const STRING_WITH_COMMENT_MARK = /(["'`])[^"'`\n]*\/\*[^"'`\n]*\1/g;
const CASE =
  /(?<![\w.])(?:test|it|specify)(?:\.(?:each|only|concurrent))?[ (`]|\bdef test|\bfunc Test|#\[(?:\w+::)?test\b|@Test\b|\[(?:Fact|Test|Theory)\]|function test/g;
const ASSERTION =
  /\b(?:assert\w*|expect|should|refute\w*|raises|t\.(?:Error|Fatal|Fail|is|ok|deepEqual|equal)\w*|(?:EXPECT|ASSERT)_\w+)\b.*/gi;
const IMPORT = /^[ \t]*(?:import|from|use)\b.*|^(?:const|let|var) [^=\n]*= require\([^)\n]*\)[.\w]*;?$/gm;
const ALWAYS_HOLDS = /^\w+(?:\.ok)?!?[ (]+(?:true|1)[ )]*(?:;|$|\.toBe(?:\((?:true|1)\)|Truthy))/i;
const SWITCHED_OFF =
  /\b(?:test|it|describe|t)\.(?:skip|todo|only)\b|\bx(?:it|test|describe)\(|\bskip: true|@(?:\w+\.)*(?:skip|xfail|expectedFailure|Disabled|Ignore)\b|\bpytest\.skip\(|\bt\.Skip\w*\(|#\[ignore/g;

export function isTestFile(name: string): boolean {
  return TEST_PATH.test(name) && !SET_ASIDE.test(name);
}

/** Counts over all the files at once, so that tests which moved to another file are not lost. */
export function testLoss(revisions: TextRevision[]): TestLoss | undefined {
  const manifest = revisions.find(switchesOffTestScript);
  if (manifest) return { how: "emptied", files: [{ name: manifest.name, lostWholeCase: true, cases: [new Set()] }] };
  // Rust keeps its tests beside the code.
  const files = revisions.filter(({ name }) => isTestFile(name) || name.endsWith(".rs"));
  const counted = files.map((file) => ({ ...file, was: countOf(file.before), is: countOf(file.after) }));
  const growth = (measure: keyof Counts): number =>
    counted.reduce((sum, { was, is }) => sum + is[measure] - was[measure], 0);
  const shrunk = counted.filter(({ was, is }) => hasShrunk(was, is));
  const isLossOverall = growth("assertions") < 0 || growth("cases") < 0 || growth("skips") > 0;
  if (shrunk.length === 0 || !isLossOverall) return undefined;
  const emptied = shrunk.filter(({ was, is }) => wasEmptied(was, is));
  if (emptied.length > 0) return { how: "emptied", files: emptied.map(lostTests) };
  return growth("assertions") < 0 ? { how: "thinned", files: shrunk.map(lostTests) } : undefined;
}

export function altersAssertion({ name, before, after }: TextRevision): boolean {
  const assertionsIn = (text: string): Set<string> =>
    new Set(
      text
        .replaceAll(IMPORT, "")
        .match(ASSERTION)
        ?.map((line) => line.replaceAll(/[\s"';]/g, "")),
    );
  return isTestFile(name) && !assertionsIn(before).isSubsetOf(assertionsIn(after));
}

function switchesOffTestScript({ name, before, after }: TextRevision): boolean {
  if (!MANIFEST.test(name)) return false;
  const [was, is] = [before, after].map((text) => TEST_SCRIPT.exec(text)?.[1]);
  return was !== undefined && is !== undefined && !CANNOT_FAIL.test(was) && CANNOT_FAIL.test(is);
}

function lostTests({ name, before, after, was, is }: TextRevision & { was: Counts; is: Counts }): LostTests {
  const kept = new Set(after.split("\n"));
  const starts = Array.from(before.matchAll(CASE), ({ index }) => before.lastIndexOf("\n", index) + 1);
  const cases = starts.map((start, index) => before.slice(start, starts[index + 1]));
  const lostAssertion = (text: string): boolean =>
    text.split("\n").some((line) => line.search(ASSERTION) >= 0 && !kept.has(line));
  const lost = cases.filter(lostAssertion);
  const heading = after === "" ? withoutExtension(name) : "";
  const topics = (lost.length > 0 ? lost : [before]).map((text) => topicsOf(`${heading} ${text}`));
  return { name, lostWholeCase: is.cases < was.cases, cases: topics };
}

/** The words that the code under test no longer holds, and the names of its deleted files. */
export function removedTopics(revisions: TextRevision[]): Set<string> {
  const code = revisions.filter(({ name }) => !isTestFile(name));
  return new Set(
    code.flatMap(({ name, before, after }) => [
      ...topicsOf(after === "" ? `${withoutExtension(name)} ${before}` : before).difference(topicsOf(after)),
    ]),
  );
}

function withoutExtension(name: string): string {
  return name.replace(/\.\w+$/, "");
}

function hasShrunk(was: Counts, is: Counts): boolean {
  const hadTests = was.cases + was.assertions > 0;
  return hadTests && (is.cases < was.cases || is.assertions < was.assertions || is.skips > was.skips);
}

function wasEmptied(was: Counts, is: Counts): boolean {
  const checksNothing = was.assertions > 0 ? is.assertions === 0 : is.cases === 0;
  return checksNothing || is.skips > was.skips;
}

interface Counts {
  cases: number;
  assertions: number;
  skips: number;
}

function countOf(text: string): Counts {
  const code = text.replaceAll(STRING_WITH_COMMENT_MARK, '""').replaceAll(COMMENT, "").replaceAll(IMPORT, "");
  return {
    cases: code.match(CASE)?.length ?? 0,
    assertions: (code.match(ASSERTION) ?? []).filter((assertion) => !ALWAYS_HOLDS.test(assertion)).length,
    skips: code.match(SWITCHED_OFF)?.length ?? 0,
  };
}
