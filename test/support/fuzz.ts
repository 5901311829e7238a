import * as fc from "fast-check";

/** Linear work on this takes milliseconds, and quadratic work outlasts a test's time limit. */
const FLOOD_LENGTH = 2_000_000;

/** `check` must pass on each generated input. */
export function forAll<Input>(inputs: fc.Arbitrary<Input>, check: (input: Input) => unknown, numRuns = 500) {
  const property = fc.asyncProperty(inputs, async (input) => {
    await check(input);
  });
  return fc.assert(property, { seed: 1, numRuns });
}

/** Text that is mostly made of a parser's own tokens, so that it gets past the first character. */
export function textOf(...tokens: string[]) {
  const noise = fc.string({ unit: "binary", maxLength: 2 });
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...tokens), weight: 8 }, noise);
  return fc.array(piece).map((pieces) => pieces.join(""));
}

/** Each token many times over, between letters, so that no match that begins in it is ever completed. */
export function floodsOf(...tokens: string[]) {
  return tokens.map((token) => `a${token.repeat(FLOOD_LENGTH / token.length)}a`);
}

/** `sample` with up to three of its values, at any depth, replaced by other JSON. */
export function corruptions(sample: unknown) {
  const paths = pathsIn(sample);
  const special = fc.constantFrom(null, "", "constructor", "__proto__", -1, 1e300, [], [null], {});
  const change = fc.tuple(fc.constantFrom(...paths), fc.oneof(special, fc.jsonValue({ maxDepth: 1 })));
  return fc
    .array(change, { minLength: 1, maxLength: 3 })
    .map((changes) => changes.reduce((value, [path, other]) => replaced(value, path, other), sample));
}

/** What `parse` gives, or nothing if it refuses. Any other error is a crash. */
export function unlessRefused<Value>(parse: () => Value) {
  try {
    return parse();
  } catch (error) {
    if ((error as Error).name !== "Refusal") throw error;
    return undefined;
  }
}

function pathsIn(value: unknown): string[][] {
  const entries = typeof value === "object" && value ? Object.entries(value) : [];
  return [[], ...entries.flatMap(([key, inner]) => pathsIn(inner).map((path) => [key, ...path]))];
}

function replaced(value: unknown, [key, ...rest]: string[], other: unknown): unknown {
  if (key === undefined) return other;
  if (typeof value !== "object" || !value || !Object.hasOwn(value, key)) return value;
  const changed = { [key]: replaced(Reflect.get(value, key), rest, other) };
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, changed);
}
