import { useEffect, useRef, useState } from "preact/hooks";
import { type Ask, ask } from "./client.js";

/**
 * The latest answer to a question for the engine, which is put again when `inputs` change.
 * The previous answer stays meanwhile, so that a panel does not blink while one types.
 */
export function useAnswer<T>(
  question: (ask: Ask) => Promise<T | undefined>,
  inputs: unknown[],
): T | undefined {
  const [answer, setAnswer] = useState<T>();
  const lane = useRef(null);
  useEffect(() => {
    let wanted = true;
    void question(async (method, ...args) =>
      wanted ? ask(lane, method, ...args) : undefined,
    ).then((result) => {
      if (wanted && result !== undefined) setAnswer(() => result);
    });
    return () => {
      wanted = false;
    };
  }, inputs);
  return answer;
}
