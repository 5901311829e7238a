const Z_95 = 1.959964;

/** The 95% Wilson interval of a share, among `samples` independent ones. */
export function wilsonInterval(share: number, samples: number): [number, number] {
  const weight = Z_95 ** 2 / samples;
  const middle = (share + weight / 2) / (1 + weight);
  const reach = (Z_95 * Math.sqrt((share * (1 - share) + weight / 4) / samples)) / (1 + weight);
  return [Math.max(0, middle - reach), Math.min(1, middle + reach)];
}

/** The exact two-sided sign test: how often chance alone would split the tasks at least so unevenly. */
export function signTest(wins: number, losses: number): number {
  const total = wins + losses;
  let term = 0.5 ** total;
  let tail = 0;
  for (let count = 0; count <= Math.min(wins, losses); count++) {
    tail += term;
    term *= (total - count) / (count + 1);
  }
  return Math.min(1, 2 * tail);
}

export interface Spread {
  samples: number;
  total: number;
  median: number;
  quartiles: [number, number];
}

export function spreadOf(values: number[]): Spread | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const quantile = (share: number): number => {
    const place = share * (sorted.length - 1);
    const [below = 0, above = below] = sorted.slice(Math.floor(place));
    return below + (above - below) * (place % 1);
  };
  const total = values.reduce((sum, value) => sum + value);
  return { samples: values.length, total, median: quantile(0.5), quartiles: [quantile(0.25), quantile(0.75)] };
}
