import type { ReactNode } from "react";

interface HeadedProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, actions, children }: HeadedProps): ReactNode {
  return (
    <div className="page-scroll">
      <div className="page">
        <header className="heading">
          <div>
            <h1>{title}</h1>
            {lead && <p>{lead}</p>}
          </div>
          {actions}
        </header>
        {children}
      </div>
    </div>
  );
}

export function Section({ title, lead, actions, children }: HeadedProps): ReactNode {
  return (
    <section className="stack" aria-label={title}>
      <div className="heading">
        <div>
          <h2>{title}</h2>
          {lead && <p>{lead}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}
