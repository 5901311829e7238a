import type { Input, Output } from "@aos/protocol/browser";
import { keepPreviousData, type UseQueryResult } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useOperation } from "../api/queries.ts";
import { ModelSettingsButton } from "../settings/model-dialog.tsx";
import { Segments } from "../ui/controls.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Breakdown, type Group } from "./breakdown.tsx";
import { DailyChart } from "./daily-chart.tsx";
import { lastDays } from "./days.ts";
import { COST, TOKENS } from "./measures.ts";
import { Totals } from "./totals.tsx";

const PERIODS = { "7": "7 days", "30": "30 days", "90": "90 days" };
const MEASURES = { tokens: "Tokens", cost: "Cost" };
const TOP_SESSIONS = 10;

function useUsage(
  by: "day" | "model" | "session",
  since?: string,
  ranking?: Pick<Input<"usage.get">, "limit" | "sort">,
): UseQueryResult<Output<"usage.get">> {
  return useOperation(
    "usage.get",
    { by, since, ...ranking },
    { placeholderData: keepPreviousData, refetchInterval: 10_000 },
  );
}

export function UsagePage(): ReactNode {
  const [period, setPeriod] = useState<keyof typeof PERIODS>("30");
  const [measureName, setMeasureName] = useState<keyof typeof MEASURES>("tokens");
  const measure = measureName === "cost" ? COST : TOKENS;
  const days = lastDays(Number(period), new Date());
  const daily = useUsage("day", days[0]?.key);
  const byModel = useUsage("model", days[0]?.key, { sort: measureName });
  const bySession = useUsage("session", days[0]?.key, { sort: measureName, limit: TOP_SESSIONS });

  return (
    <Page
      title="Usage"
      lead="Costs are estimates, from list prices."
      actions={<Segments label="Period" options={PERIODS} value={period} onChange={setPeriod} />}
    >
      <Loaded query={daily}>
        {({ total, groups }) =>
          total.requests === 0 ? (
            <Empty icon={ChartColumn} title={`No requests in the last ${PERIODS[period]}`}>
              Tokens and cost appear here once a model has been used. <Link href="/">Start a session</Link>.
            </Empty>
          ) : (
            <>
              <Totals total={total} />
              <Section
                title="By day"
                actions={<Segments label="Measure" options={MEASURES} value={measureName} onChange={setMeasureName} />}
              >
                <DailyChart days={days} groups={groups} measure={measure} />
              </Section>
              <Section title="By model">
                <Loaded query={byModel}>
                  {({ groups }) => (
                    <Breakdown
                      heading="Model"
                      groups={groups}
                      measure={measure}
                      name={({ key }) => key}
                      action={(group) => <PriceButton group={group} />}
                    />
                  )}
                </Loaded>
              </Section>
              <Section
                title="By session"
                lead={`Up to ${TOP_SESSIONS}, those ${measureName === "cost" ? "that cost most" : "with the most tokens"}.`}
              >
                <Loaded query={bySession}>
                  {({ groups }) => (
                    <Breakdown
                      heading="Session"
                      groups={groups}
                      measure={measure}
                      name={(group) => <SessionName group={group} />}
                    />
                  )}
                </Loaded>
              </Section>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function SessionName({ group: { key, session } }: { group: Group }): ReactNode {
  const title = session?.title || "Untitled session";
  return session?.removed ? `${title} (removed)` : <Link href={`/sessions/${key}`}>{title}</Link>;
}

function PriceButton({ group }: { group: Group }): ReactNode {
  const lacksPrice = group.cost === null && group.unpricedRequests > group.unreportedRequests;
  return lacksPrice && <ModelSettingsButton name={group.key}>Enter a price</ModelSettingsButton>;
}
