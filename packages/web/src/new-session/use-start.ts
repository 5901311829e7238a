import type { Input } from "@aos/protocol/browser";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { call } from "../api/client.ts";
import type { TrustQuestion } from "./trust-dialog.tsx";

interface Starter {
  start: (input: Input<"sessions.create">) => void;
  isPending: boolean;
  error: Error | null;
  /** Set while the start waits for the user to say whether the project is trusted. */
  question?: TrustQuestion;
}

export function useStart(onStarted: () => void): Starter {
  const [, navigate] = useLocation();
  const [question, setQuestion] = useState<TrustQuestion>();
  const { mutate, isPending, error } = useMutation({
    async mutationFn(input: Input<"sessions.create">) {
      const { machine } = input;
      const { project, trusted, files } = await call("projects.inspect", {
        project: input.project,
        agent: input.agent,
        machine,
      });
      if (trusted === null && files.length > 0) {
        const answer = await new Promise<boolean | null>((onAnswer) => setQuestion({ project, files, onAnswer }));
        setQuestion(undefined);
        if (answer === null) return;
        await call("projects.trust", { project, machine, trusted: answer });
      }
      const { sessionId } = await call("sessions.create", { ...input, interactive: !input.worktree });
      onStarted();
      navigate(`/sessions/${sessionId}`);
    },
  });
  return { start: mutate, isPending, error, question };
}
