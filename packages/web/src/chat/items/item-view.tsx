import { Brain, Info, TriangleAlert, WandSparkles } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Markdown } from "../../markdown/markdown.tsx";
import type { Item } from "../../timeline/item.ts";
import { Fold } from "../../ui/fold.tsx";
import { Sentence } from "../../ui/text.tsx";
import { Approval } from "./approval.tsx";
import { Ending } from "./ending.tsx";
import { Prompt } from "./prompt.tsx";
import { Check, Step } from "./step.tsx";
import { Verdict } from "./verdict.tsx";

const REMARK_ICONS = { repair: WandSparkles, notice: TriangleAlert, info: Info };

export const ItemView = memo(function View({ item, canRetry }: { item: Item; canRetry?: boolean }): ReactNode {
  switch (item.kind) {
    case "prompt":
      return <Prompt item={item} />;
    case "text":
      return /\S/.test(item.text) && <Markdown text={item.text} />;
    case "reasoning":
      return /\S/.test(item.text) && <Reasoning text={item.text} />;
    case "step":
      return (
        <Step step={item}>
          {item.delegated?.items.map((inner) => (
            <ItemView key={inner.key} item={inner} />
          ))}
        </Step>
      );
    case "remark": {
      const Icon = REMARK_ICONS[item.tone];
      return (
        <p className="remark" data-tone={item.tone === "notice" ? "warning" : item.tone}>
          <Icon />
          <span>
            <Sentence text={item.text} />
          </span>
        </p>
      );
    }
    case "approval":
      return <Approval item={item} />;
    case "check":
      return <Check check={item.check} />;
    case "verdict":
      return <Verdict verdict={item.verdict} />;
    case "ending":
      return <Ending item={item} canRetry={canRetry} />;
  }
});

function Reasoning({ text }: { text: string }): ReactNode {
  const summary = (
    <>
      <Brain /> Reasoning
    </>
  );
  return (
    <Fold className="reasoning" summary={summary}>
      <p className="plain">{text.trim()}</p>
    </Fold>
  );
}
