/** Test files that check less than they did. "emptied" if one checks nothing any more, or is gone. */
export interface TestLoss {
  how: "emptied" | "thinned";
  files: string[];
}

interface TestFile {
  name: string;
  before: string;
  after: string;
}

const TEST_PATH = /(?:^|\/)(?:tests?|__tests__|spec)\/|(?:^|[/._-])(?:tests?|spec)(?:[._-][^/]*)$|[a-z]Tests?\.\w+$/;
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
  /\b(?:test|it|describe|t)\.(?:skip|todo)\b|\bx(?:it|test|describe)\(|\bskip: true|@(?:\w+\.)*(?:skip|xfail|Disabled|Ignore)\b|\bpytest\.skip\(|\bt\.Skip\w*\(|#\[ignore/g;

export function isTestFile(name: string): boolean {
  return TEST_PATH.test(name);
}

/** Rust keeps its tests beside the code. */
export function holdsTests(name: string): boolean {
  return isTestFile(name) || name.endsWith(".rs");
}

/** Counts over all the files at once, so that tests which moved to another file are not lost. */
export function testLoss(files: TestFile[]): TestLoss | undefined {
  const counted = files.map(({ name, before, after }) => ({ name, was: countOf(before), is: countOf(after) }));
  const growth = (measure: keyof Counts): number =>
    counted.reduce((sum, { was, is }) => sum + is[measure] - was[measure], 0);
  const shrunk = counted.filter(({ was, is }) => hasShrunk(was, is));
  const isLossOverall = growth("assertions") < 0 || growth("cases") < 0 || growth("skips") > 0;
  if (shrunk.length === 0 || !isLossOverall) return undefined;
  const emptied = shrunk.filter(({ was, is }) => wasEmptied(was, is));
  if (emptied.length > 0) return { how: "emptied", files: emptied.map(({ name }) => name) };
  return growth("assertions") < 0 ? { how: "thinned", files: shrunk.map(({ name }) => name) } : undefined;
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
