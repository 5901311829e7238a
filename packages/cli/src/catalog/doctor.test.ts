import { expect, test } from "vitest";
import { withSubject } from "./doctor.ts";

test.each([
  ["openai", "Connected · https://api.openai.com/v1"],
  ["local", "Connected · http://localhost:8080/v1"],
  ["llama", "Connected · llama.cpp · http://127.0.0.1:8080/v1"],
])("a finding says that it is about %s, though a longer name holds that word", (subject, message) => {
  expect(withSubject(subject, message)).toBe(`${subject}: ${message}`);
});

test.each([
  ["Claude Code", "Claude Code does not start."],
  ["ollama", "No Ollama answers."],
  ["/home/me/settings.json", "/home/me/settings.json: the file is not valid."],
])("a message that names %s does not get it twice", (subject, message) => {
  expect(withSubject(subject, message)).toBe(message);
});
