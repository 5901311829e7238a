import { type Model, nominalWindow } from "@aos/protocol/browser";
import { Eye, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { compact } from "../format.ts";

export function Capabilities({ model }: { model: Model }): ReactNode {
  const { tools, vision, contextWindow } = model.capabilities;
  return (
    <span className="capabilities">
      <span>{contextWindow === null ? "Window unknown" : `${compact(nominalWindow(contextWindow))} window`}</span>
      <span>
        <Wrench /> {tools ? "Tools" : "No tools"}
      </span>
      {vision && (
        <span>
          <Eye /> Vision
        </span>
      )}
    </span>
  );
}
