import { expect, test } from "vitest";
import { findTomlProblems, findYamlProblems } from "./config-files.ts";
import { newProblems } from "./new-problems.ts";

const check = (name, after) =>
  newProblems({ name, before: "", after }, name.endsWith("toml") ? findTomlProblems : findYamlProblems);

test.each([
  ["a.yaml", "a: 1\n  b: 2\n", "a.yaml:1:4"],
  ["a.yaml", "a:\n\tb: 1\n", "a.yaml:2:1"],
  ["a.yaml", "a: 1\n---\nb: 1\nb: 2\n", "a.yaml:4:1"],
  ["a.yaml", "a: [1, 2\nb: 3\n", "a.yaml:2:1"],
  ["a.yaml", 'a: "one\nb: "two"\n', "a.yaml:1:"],
  ["a.toml", "a = 1\nb = \n", "a.toml:2:"],
  ["a.toml", "[a]\n[a]\n", "a.toml:2:"],
])("in %s, %j is reported", (name, text, place) => {
  expect(check(name, text)).toEqual([expect.stringContaining(place)]);
});

test.each([
  ["a.yaml", "a: 1\n---\na: 2\n"],
  ["a.yaml", "{{- if .Values.on }}\na: {{ .Values.a }}\n{{- end }}\n"],
  ["a.yaml", "if: ${{ github.ref }}\n"],
  ["a.yaml", "a: !Ref Bucket\nb: !!python/name:x.y\n"],
  ["a.yaml", "x: &x {a: 1}\ny: &y {b: 1}\nz:\n  <<: *x\n  <<: *y\n"],
  ["a.yaml", "a:\n  b: [\n  1,\n  2\n]\n"],
  ["a.yaml", 'a:\n  b: "one\n  two"\n'],
  ["a.yaml", "version: @project.version@\n"],
  ["a.toml", "name = {{ name }}\n"],
  ["a.toml", "big = 9223372036854775807\nmixed = [1, 'a']\n"],
])("in %s, %j is sound", (name, text) => {
  expect(check(name, text)).toEqual([]);
});
