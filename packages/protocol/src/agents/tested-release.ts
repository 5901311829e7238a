/** Whether `version` is `tested` or later, and in the same series: that of its minor number, or of its major one. */
export function isTestedRelease(version: string, tested: string, series: "minor" | "major" = "minor"): boolean {
  const seriesOf = (text: string): string => text.split(".", series === "minor" ? 2 : 1).join(".");
  return seriesOf(version) === seriesOf(tested) && comparable(version) >= comparable(tested);
}

function comparable(version: string): string {
  return version.replaceAll(/\d+/g, (digits) => digits.padStart(9, "0"));
}
