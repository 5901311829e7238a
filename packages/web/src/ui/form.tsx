import { type ComponentProps, type ReactNode, useId } from "react";
import { Button } from "./controls.tsx";

interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  /** Gets a reader of the named fields, which gives undefined for a blank one. */
  onSubmit: (field: (name: string) => string | undefined) => void;
}

export function Form({ onSubmit, className = "stack", ...rest }: FormProps): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => (data.get(name) as string | null)?.trim() || undefined);
      }}
      {...rest}
    />
  );
}

export function Submit({ pending, children }: { pending: boolean; children: ReactNode }): ReactNode {
  return (
    <div className="actions end">
      <Button look="primary" type="submit" pending={pending}>
        {children}
      </Button>
    </div>
  );
}

interface FieldProps extends ComponentProps<"input"> {
  label: string;
  hint?: ReactNode;
}

export function Field({ label, hint, ...rest }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="input"
        aria-describedby={`${id}-hint`}
        autoComplete="off"
        spellCheck={false}
        {...rest}
      />
      <small id={`${id}-hint`}>{hint}</small>
    </div>
  );
}

/** A setting's name and explanation, beside its control. */
export function Setting({ name, hint, children }: { name: string; hint?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="row setting">
      <div className="row-text">
        <strong>{name}</strong>
        <small>{hint}</small>
      </div>
      {children}
    </div>
  );
}
