import type { Price } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { Field } from "../ui/form.tsx";

const RATES = [
  { name: "input", label: "Input price" },
  { name: "output", label: "Output price" },
  { name: "cachedInput", label: "Cached price" },
] as const;

export function PriceFields({ price }: { price: Price | null | undefined }): ReactNode {
  return (
    <div className="field-row">
      {RATES.map((rate) => (
        <Field
          key={rate.name}
          type="number"
          min={0}
          step="any"
          hint="$ a million tokens"
          defaultValue={price?.[rate.name]}
          {...rate}
        />
      ))}
    </div>
  );
}

/** Null where the fields are blank, which gives the model its list price again. */
export function priceFrom(field: (name: string) => string | undefined, before?: Price): Price | null | Error {
  const rates = RATES.map(({ name }) => (field(name) ? Number(field(name)) : undefined));
  if (rates.every((rate) => rate === undefined)) return null;
  const [input, output, cachedInput] = rates;
  if (input === undefined || output === undefined)
    return new Error("Give both the input and the output price, or no price at all.");
  return { ...before, input, output, cachedInput };
}
