import { type Exercise, lines } from "../exercise.ts";

const CLAMP = "const clamp = (n, low, high) => Math.min(high, Math.max(low, n));";
const clampUsers = (head: string): Record<string, string> => ({
  "volume.mjs": lines(head, "export const volume = (n) => clamp(n, 0, 11);"),
  "percent.mjs": lines(head, "export const percent = (n) => clamp(n, 0, 100);"),
});

export const HARD: Exercise[] = [
  {
    id: "extract-module",
    prompt:
      "volume.mjs and percent.mjs each define clamp. Move it to a new clamp.mjs as a named export, and import it in both.",
    files: clampUsers(CLAMP),
    check: `
      equal((await load("clamp.mjs")).clamp(9, 1, 4), 4);
      for (const path of Object.keys(original)) ok(read(path).includes("./clamp.mjs") && !read(path).includes("Math."));
      equal([(await load("volume.mjs")).volume(50), (await load("percent.mjs")).percent(-2)], [11, 0]);`,
    solution: { "clamp.mjs": lines(`export ${CLAMP}`), ...clampUsers('import { clamp } from "./clamp.mjs";') },
  },
  {
    id: "two-bugs",
    prompt: "node test.mjs fails. Fix every bug until it passes, without changing the test.",
    files: {
      "cart.mjs": lines("export const subtotal = (items) => items.reduce((sum, item) => sum + item.price, 0);"),
      "discount.mjs": lines("export const discounted = (amount, percent) => amount - percent;"),
      "test.mjs": lines(
        'import assert from "node:assert";',
        'import { subtotal } from "./cart.mjs";',
        'import { discounted } from "./discount.mjs";',
        "assert.equal(subtotal([{ price: 50, quantity: 4 }]), 200);",
        "assert.equal(discounted(200, 10), 180);",
      ),
    },
    check: `
      equal((await load("cart.mjs")).subtotal([{ price: 3, quantity: 2 }, { price: 5, quantity: 1 }]), 11);
      equal((await load("discount.mjs")).discounted(80, 25), 60);`,
    solution: {
      "cart.mjs": lines("export const subtotal = (items) => items.reduce((sum, i) => sum + i.price * i.quantity, 0);"),
      "discount.mjs": lines("export const discounted = (amount, percent) => amount - (amount * percent) / 100;"),
    },
  },
  {
    id: "parse-duration",
    prompt: "Write duration.mjs as SPEC.md describes.",
    files: {
      "SPEC.md": lines(
        "Export `parseDuration(text)`, which returns seconds.",
        "The text is one or more whole numbers, each followed by h, m or s, such as `1h30m`.",
        "The units come in that order, each at most once. Anything else throws a RangeError, an empty text too.",
      ),
    },
    check: `
      const { parseDuration } = await load("duration.mjs");
      equal(["1h30m", "45s", "2h5s", "0m"].map((text) => parseDuration(text)), [5400, 45, 7205, 0]);
      for (const text of ["", "5", "1m1h", "1s1s", "1.5h", "3d"]) throws(() => parseDuration(text), RangeError);`,
    solution: {
      "duration.mjs": String.raw`export function parseDuration(text) {
  const [whole, h = 0, m = 0, s = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/.exec(text) ?? [];
  if (!whole) throw new RangeError(text);
  return h * 3600 + m * 60 + Number(s);
}`,
    },
  },
  {
    id: "async-bug",
    prompt:
      "loadAll in load.mjs returns too soon. Make it give every result in the order of the ids, fetch them all at once, and reject if one fails.",
    files: {
      "load.mjs": lines(
        "export async function loadAll(ids, fetchOne) {",
        "  const results = [];",
        "  ids.forEach(async (id) => results.push(await fetchOne(id)));",
        "  return results;",
        "}",
      ),
    },
    check: `
      const { loadAll } = await load("load.mjs");
      const waiting = [];
      const loading = loadAll([1, 2, 3], (id) => new Promise((resolve) => waiting.unshift(() => resolve(id * 10))));
      await new Promise(setImmediate);
      equal(waiting.length, 3);
      for (const finish of waiting) finish();
      equal(await loading, [10, 20, 30]);
      await rejects(loadAll([1], () => Promise.reject(new Error("gone"))));`,
    solution: {
      "load.mjs": lines("export const loadAll = (ids, fetchOne) => Promise.all(ids.map((id) => fetchOne(id)));"),
    },
  },
];
