// A turn on a fake driver, clock and project.
import { Settings } from "@aos/protocol";
import { Budget, composeEnding, Halt, Turn } from "../src/index.ts";

const ROOT = "/project";
const at = (name) => (name.startsWith("/") ? name : `${ROOT}/${name}`);

export const read = (name) => ({ action: { kind: "read", path: at(name) } });
export const write = (name, content) => ({
  action: { kind: "edit", changes: [{ path: at(name), content }] },
  sets: name.startsWith("/") ? {} : { [name]: content },
});
export const miss = (name) => ({ action: { kind: "edit", changes: [{ path: at(name), edits: [] }] }, ok: false });
/** `sets` maps the files that the command changes to their new text, or to undefined to delete them. */
export const bash = (command, more = {}) => ({ action: { kind: "shell", command }, ...more });
export const todos = (...states) => ({
  action: { kind: "internal" },
  input: { todos: states.map((status, index) => ({ content: `Item ${index}`, status })) },
});
export const lostCall = (cut) => ({ lost: { type: "lost_call", cut } });
export const HANG = { hangs: true };

class FakeClock {
  #now = 0;
  #timers = new Set();
  now = () => this.#now;

  after(ms, ring) {
    const timer = { at: this.#now + ms, ring };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  advance(ms) {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = next.at;
      next.ring();
    }
    this.#now = end;
  }
}

/** Each string of the script is a reply with no call, which ends a run. The last item repeats. */
export function startTurn(prompt, script, options = {}) {
  const original = { ...options.files };
  const files = { ...original };
  const [clock, halt, events, followUps, results, failed] = [new FakeClock(), new Halt(), [], [], [], new Set()];
  const changed = () => Object.keys({ ...original, ...files }).filter((name) => files[name] !== original[name]);
  const relative = (path) => path.replace(`${ROOT}/`, "");
  let next = 0;

  async function callTool(host, { action, tool = action.kind, input = action, ok = true, output = "", sets }) {
    const call = { callId: `c${next}`, tool, input, action };
    const { reason: refusal } = await host.beforeTool(call);
    results.push(refusal ?? output);
    if (refusal !== undefined) return;
    Object.assign(files, sets);
    for (const { path } of action.changes ?? []) failed[ok ? "delete" : "add"](relative(path));
    await host.afterTool(call.callId, { ok, output });
  }

  async function play(host, aborted) {
    while (!halt.isDecided) {
      const step = script[Math.min(next++, script.length - 1)];
      host.report({ type: "waiting" });
      if (step.hangs) await aborted;
      else if (step.lost) host.report(step.lost);
      else if (typeof step !== "string") await callTool(host, step);
      else {
        const events = [{ type: "reply.started" }, { type: "text", text: step }, { type: "reply.ended", stop: "stop" }];
        for (const event of events) host.report(event);
        break;
      }
    }
    return { kind: "settled" };
  }

  const kindOf = (name) =>
    original[name] === undefined ? "added" : files[name] === undefined ? "deleted" : "modified";
  const ports = {
    clock,
    halt,
    budget: new Budget(options.limits ?? {}, (cause) => halt.decide(cause)),
    settings: () => Settings.parse(options.settings ?? {}),
    session: {
      append: (event) => events.push(event),
      show() {},
      countRepair() {},
      countUsage() {},
      saveAgentState() {},
      mask: (text) => text,
    },
    agent: {
      assistantOf() {},
      undoneParts: () => options.undoneParts ?? [],
      admit: () => ({ token: "token", revoke() {} }),
      start(host, followUp) {
        if (followUp) followUps.push(followUp);
        const { promise, resolve } = Promise.withResolvers();
        return { steer: async () => true, abort: resolve, finished: play(host, promise) };
      },
    },
    policy: {
      titleOf: ({ tool }) => tool,
      permit: async () => ({ kind: options.denies ? "denied" : "allowed" }),
      witness: async () => {},
      present: async (_call, { output }) => output,
    },
    permitInstructions: async () => {},
    edits: {
      preview: async (action) => action,
      async mend() {},
      check() {},
      settle() {},
      wroteNothing: () => false,
      async before() {},
      after: async () => ({}),
      forget() {},
      leavesPlaceholder: (before, after) => before !== "" && after.includes("// ..."),
      get editsFailed() {
        return [...failed];
      },
      unresolved: () => [...failed].map((file) => ({ kind: "missed", file, othersLanded: false })),
    },
    changes: {
      prepare() {},
      async before() {},
      async after() {},
      async close() {},
      warnings: [],
      get filesEdited() {
        return changed();
      },
      textBeforeWork: async (name) => options.filesBeforeWork?.[name],
      revisions: async () =>
        changed().map((name) => ({
          name,
          kind: kindOf(name),
          before: async () => original[name],
          after: async () => files[name],
        })),
    },
    project: {
      path: ROOT,
      has: (path) => path === "." || files[relative(path)] !== undefined,
      list: () => Object.keys(files).filter((name) => files[name] !== undefined),
      read: async (path) => files[relative(path)],
      // In this project, an opening parenthesis at the end of a text is its one syntax error.
      newSyntaxErrors: async (name, before, after) =>
        after.endsWith("(") && !before.endsWith("(") ? [`${name}:1:1 ')' expected`] : [],
    },
    check: async () => options.check?.(files),
    runTests: async (command) => options.runTests?.(command, files),
    review: async () => options.review?.(),
    deliver: async () => options.undelivered,
  };
  const model = { name: "local/model", contextWindow: 8192, direct: false };
  const turn = new Turn({ prompt, role: "coder", isFirst: true, model, ownTools: [], ...options.spec }, ports);
  const ended = turn.run().then(async (cause) => {
    halt.decide(cause);
    const ending = composeEnding(halt.cause, await turn.close());
    return { ...ending, result: ending.reason ?? ending.outcome, events, followUps, results, files };
  });
  return { turn, clock, halt, ended };
}

export const playTurn = (...given) => startTurn(...given).ended;
