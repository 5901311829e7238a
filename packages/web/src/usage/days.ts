/** The local days up to `today`, oldest first. `key` is as the worker writes a day. */
export function lastDays(count: number, today: Date): { key: string; date: Date }[] {
  return Array.from({ length: count }, (_, index) => {
    const date = new Date(today.getFullYear(), today.getMonth(), today.getDate() - (count - 1 - index), 12);
    const key = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0"));
    return { key: key.join("-"), date };
  });
}
