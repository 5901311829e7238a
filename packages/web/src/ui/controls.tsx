import { ChevronDown, LoaderCircle, type LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  icon?: LucideIcon;
  look?: "primary" | "quiet" | "danger";
  /** It keeps the focus meanwhile, which a disabled button would lose. */
  pending?: boolean;
}

export function Button({ icon: Icon, look, pending, children, onClick, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      className="button"
      type="button"
      data-look={look}
      aria-disabled={pending}
      onClick={pending ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {pending ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, look = "quiet", ...rest }: ButtonProps & { label: string }): ReactNode {
  return <Button className="button square" look={look} aria-label={label} title={label} {...rest} />;
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** Each value's label. */
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

export function Segments<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      {Object.entries<string>(options).map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option as Value)} />
          {text}
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <span className="select">
      <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {Object.entries<string>(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}

export function Switch(props: ComponentProps<"input">): ReactNode {
  return <input className="switch" type="checkbox" role="switch" {...props} />;
}
