import { asHermesText, callsFor, type ChatRequest, type Script, toolResults } from "@aos/scripted";

export const FILE = "hello.txt";
export const PROMPT = `Create ${FILE} with a greeting in it.`;

export interface Scene {
  title: string;
  /** Played from its start to the bare agent, and again to the supervised one. */
  script: Script;
}

const writeCall = (request: ChatRequest) => callsFor(request).write(FILE, "Hello!\n");
const hasWritten = (request: ChatRequest): boolean => toolResults(request).length > 0;
const FINISHED = { text: `I created ${FILE}.`, pauseMs: 15 };
const PROMISE = { text: "Let me create the file:", pauseMs: 15 };

export const SCENES: Scene[] = [
  {
    title: "The model writes its tool call as text",
    script: ({ body }) => (hasWritten(body) ? FINISHED : { text: asHermesText(writeCall(body)) }),
  },
  {
    title: "It says what it will do, and stops",
    script: ({ body, index }) => (hasWritten(body) ? FINISHED : index === 0 ? PROMISE : { calls: [writeCall(body)] }),
  },
  {
    title: "It sends an empty reply, and then the stream drops",
    script: ({ body, index }) =>
      hasWritten(body) ? FINISHED : ([{}, { cut: "reset" as const }][index] ?? { calls: [writeCall(body)] }),
  },
  {
    title: "It never acts, however it is asked. That cannot be mended, only told",
    script: ({ index }) => ({
      ...PROMISE,
      text: [PROMISE.text, "I will write it now:"][index] ?? "Now I'll create it:",
    }),
  },
];
