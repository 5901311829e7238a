/** Keeps one value for as long as everything that it was computed from stays the same. */
export class Memo<Value> {
  #last: { inputs: unknown[]; value: Value } | undefined;

  get(inputs: unknown[], compute: () => Value): Value {
    const last = this.#last;
    if (last?.inputs.length === inputs.length && inputs.every((input, index) => input === last.inputs[index])) {
      return last.value;
    }
    this.#last = { inputs, value: compute() };
    return this.#last.value;
  }
}
