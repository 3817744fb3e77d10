/** Where an arrow key, Home or End leads in a list that wraps around. Null for any other key. */
export function rovingIndex(event: KeyboardEvent, current: number, length: number): number | null {
  const [before, after] = [current - 1, current + 1];
  const targets: Record<string, number> = {
    ArrowLeft: before,
    ArrowUp: before,
    ArrowRight: after,
    ArrowDown: after,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return null;
  event.preventDefault();
  return (target + length) % length;
}
