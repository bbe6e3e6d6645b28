// Puzzles are never changed in place, so what is derived from the same objects is still good.

/**
 * Keeps one value, for as long as its inputs are the same.
 * @template Value
 */
export class Cache {
  /** @type {{inputs: unknown[], value: Value} | undefined} */
  #last;

  /**
   * @param {unknown[]} inputs
   * @param {() => Value} compute
   */
  get(inputs, compute) {
    const last = this.#last;
    if (last?.inputs.length === inputs.length && last.inputs.every((input, at) => input === inputs[at])) {
      return last.value;
    }
    this.#last = { inputs, value: compute() };
    return this.#last.value;
  }
}

/**
 * @template {unknown[]} Inputs
 * @template Value
 * @param {(...inputs: Inputs) => Value} compute
 * @returns {(...inputs: Inputs) => Value} the same, but that it remembers its last result
 */
export function memoize(compute) {
  /** @type {Cache<Value>} */
  const cache = new Cache();
  return (...inputs) => cache.get(inputs, () => compute(...inputs));
}
