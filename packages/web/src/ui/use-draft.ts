import { useState } from "react";

export interface Draft<Value> {
  value: Value;
  change: (changes: Partial<Value> | ((before: Value) => Partial<Value>)) => void;
  clear: () => void;
}

/** What the user has filled in and not sent. It outlasts a reload, or a visit to another page. */
export function useDraft<Value extends object>(name: string, blank: Value): Draft<Value> {
  const key = `aos.form.${name}`;
  const [value, setValue] = useState(() => ({
    ...blank,
    ...(JSON.parse(sessionStorage.getItem(key) ?? "{}") as object),
  }));
  return {
    value,
    change: (changes) =>
      setValue((before) => stored(key, { ...before, ...(typeof changes === "function" ? changes(before) : changes) })),
    clear() {
      sessionStorage.removeItem(key);
      setValue(blank);
    },
  };
}

/** A browser keeps about 5 MB. What is larger lasts as long as the page, and no older version comes back for it. */
function stored<Value>(key: string, value: Value): Value {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    sessionStorage.removeItem(key);
  }
  return value;
}
