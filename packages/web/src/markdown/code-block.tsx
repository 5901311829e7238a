import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../ui/controls.tsx";

export function CodeBlock({ language, code }: { language?: string; code: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  return (
    <div className="code-block">
      <div className="code-block-head">
        <span className="clip">{language || "text"}</span>
        <IconButton
          icon={copied ? Check : Copy}
          label={copied ? "Copied" : "Copy"}
          onClick={() => void navigator.clipboard.writeText(code).then(() => setCopied(true))}
          onBlur={() => setCopied(false)}
        />
      </div>
      <pre tabIndex={0}>{code}</pre>
    </div>
  );
}
