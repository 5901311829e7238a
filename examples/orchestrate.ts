// Runs three tasks at once, each in a worktree of its own, with a check and an analyst.
// Usage: node orchestrate.ts PROJECT "CHECK COMMAND"
import { connect, followTurn } from "agent-os-supervisor";

const [project = ".", check = "npm test"] = process.argv.slice(2);
const TASKS = [
  "Write CHANGELOG.md from the git history.",
  "Write CONTRIBUTING.md, with the commands that build and test this project.",
  "Write GLOSSARY.md, with the terms that the code uses.",
];

const aos = await connect();

async function isFinished(prompt: string): Promise<boolean> {
  const sent = await aos.call("sessions.create", { project, prompt, check, worktree: true, analyst: {} });
  const { sessionId } = sent;
  for await (const event of followTurn(aos, sent)) {
    if (event.type === "approval.requested") console.log(`${sessionId} waits for \`aos approve ${sessionId}\`.`);
  }
  const { ending, worktree } = await aos.call("sessions.get", { sessionId });
  if (ending?.outcome === "done") console.log(`Done: ${prompt} Merge ${worktree?.branch}.`);
  else console.log(`Not finished (${ending?.reason ?? "stopped"}): ${prompt}\n${ending?.notice}`);
  return ending?.outcome === "done";
}

const finished = await Promise.all(TASKS.map(isFinished));
aos.close();
process.exitCode = finished.every(Boolean) ? 0 : 3;
