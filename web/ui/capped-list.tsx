import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "./words.js";

interface Props<T> {
  label: string;
  class: string;
  items: readonly T[];
  /** How many to show at first. */
  page?: number;
  /** Gives an `<li>`. */
  children(item: T, index: number): ComponentChild;
}

/** A list that costs the same however long it is. */
export function CappedList<T>({ label, class: name, items, page = 30, children }: Props<T>) {
  const [limit, setLimit] = useState(page);
  return (
    <>
      <ul class={name} aria-label={label}>
        {items.slice(0, limit).map(children)}
      </ul>
      {items.length > limit && (
        <button type="button" class="button quiet show-more" onClick={() => setLimit(2 * limit)}>
          Show more ({formatNumber(items.length - limit)} left)
        </button>
      )}
    </>
  );
}
