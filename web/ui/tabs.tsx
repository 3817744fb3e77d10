import type { LucideIcon } from "lucide-preact";
import { rovingIndex } from "./roving.js";

export interface Tab<Id> {
  id: Id;
  label: string;
  icon?: LucideIcon;
  /** A count of errors. */
  problems?: number;
}

interface Props<Id> {
  label: string;
  tabs: Tab<Id>[];
  active: Id;
  onSelect(id: Id): void;
}

export function Tabs<Id extends string>({ label, tabs, active, onSelect }: Props<Id>) {
  const handleKey = (event: KeyboardEvent): void => {
    const index =
      rovingIndex(
        event,
        tabs.findIndex((tab) => tab.id === active),
        tabs.length,
      ) ?? -1;
    const next = tabs[index];
    if (!next) return;
    onSelect(next.id);
    ((event.currentTarget as Element).children[index] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={handleKey}>
      {tabs.map(({ id, label: text, icon: Icon, problems = 0 }) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === active}
          tabIndex={id === active ? 0 : -1}
          onClick={() => onSelect(id)}
        >
          {Icon && <Icon />}
          {text}
          {problems > 0 && <span class="count">{problems}</span>}
        </button>
      ))}
    </div>
  );
}
