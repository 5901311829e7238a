import { asHermesText, callsFor, type ChatRequest, type Script, type ScriptedReply, toolResults } from "@aos/scripted";

export const FILE = "hello.txt";
export const PROMPT = `Create ${FILE} with a greeting in it.`;

export interface Scenario {
  title: string;
  /** Played from its start to the bare agent, and again to the supervised one. */
  script: Script;
}

const writeCall = (request: ChatRequest) => callsFor(request).write(FILE, "Hello!\n");
const hasWritten = (request: ChatRequest): boolean => toolResults(request).length > 0;
const FINISHED = { text: `I created ${FILE}.`, pauseMs: 15 };
const PROMISE = { text: "Let me create the file:", pauseMs: 15 };

/** Gives these faulty replies first, and then does the task. */
function writesAfter(...faults: ScriptedReply[]): Script {
  return ({ body, index }) => (hasWritten(body) ? FINISHED : (faults[index] ?? { calls: [writeCall(body)] }));
}

export const SCENARIOS: Scenario[] = [
  {
    title: "The model writes its tool call as text",
    script: ({ body }) => (hasWritten(body) ? FINISHED : { text: asHermesText(writeCall(body)) }),
  },
  {
    title: "It says what it will do, and stops",
    script: writesAfter(PROMISE),
  },
  {
    title: "It sends an empty reply, and then the stream drops",
    script: writesAfter({}, { cut: "reset" }),
  },
  {
    title: "It never acts, however it is asked. That cannot be mended, only told",
    script: ({ index }) => ({
      ...PROMISE,
      text: [PROMISE.text, "I will write it now:"][index] ?? "Now I'll create it:",
    }),
  },
];
