import type { ReactNode } from "react";
import { folderName } from "../format.ts";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Output, Verbatim } from "../ui/text.tsx";

export interface TrustQuestion {
  project: string;
  files: string[];
  /** Whether the session runs already, so that the answer starts nothing. */
  hasStarted?: boolean;
  /** Null if the user backs out. */
  onAnswer: (trusted: boolean | null) => void;
}

export function TrustDialog({ project, files, hasStarted, onAnswer }: TrustQuestion): ReactNode {
  return (
    <Dialog title={`Trust ${folderName(project)}?`} onClose={() => onAnswer(null)}>
      <p>
        This project brings its own plugins, extensions, MCP servers or settings. They can run code on this computer, so
        they apply only if you trust it.
      </p>
      <div className="card">
        <Output>
          <Verbatim text={files.join("\n")} />
        </Output>
      </div>
      <div className="actions end">
        <Button onClick={() => onAnswer(false)} data-autofocus>
          {hasStarted ? "Go on without them" : "Start without them"}
        </Button>
        <Button look="primary" onClick={() => onAnswer(true)}>
          {hasStarted ? "Trust" : "Trust and start"}
        </Button>
      </div>
    </Dialog>
  );
}
