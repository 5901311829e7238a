import { HEALTH_DAYS } from "@aos/protocol/browser";
import { Activity, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation } from "../api/queries.ts";
import { Button } from "../ui/controls.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Empty, Failure, Loaded } from "../ui/states.tsx";
import { Findings, summarise } from "./findings.tsx";
import { ModelRecord } from "./model-record.tsx";

export function HealthPage(): ReactNode {
  const doctor = useOperation("doctor.run", { retest: true }, { refetchOnWindowFocus: false });
  const again = (
    <Button icon={RotateCw} pending={doctor.isFetching} onClick={() => void doctor.refetch()}>
      Check again
    </Button>
  );
  return (
    <Page title="Health" lead="The state of your agents and servers, and how each model has fared." actions={again}>
      <Loaded query={doctor}>
        {({ findings, health, sessions }) => (
          <>
            <Failure of={[doctor]} />
            <Section title="Findings" lead={summarise(findings)}>
              <Findings findings={findings} />
            </Section>
            <Section title="Repairs and early ends" lead={`In the last ${HEALTH_DAYS} days.`}>
              {health.map((record) => (
                <ModelRecord key={record.model} record={record} titles={sessions} />
              ))}
              {health.length === 0 && (
                <div className="card">
                  <Empty icon={Activity} title="No turns yet" level="h3">
                    Each model's repairs and early ends are counted here as you use it.
                  </Empty>
                </div>
              )}
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
