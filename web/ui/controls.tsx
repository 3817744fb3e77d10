import { type LucideIcon, Search } from "lucide-preact";

export function IconButton({
  label,
  icon: Icon,
  disabled,
  onClick,
}: {
  label: string;
  icon: LucideIcon;
  disabled?: boolean;
  onClick(): void;
}) {
  return (
    <button
      type="button"
      class="button quiet square"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon />
    </button>
  );
}

interface SearchProps {
  label: string;
  value: string;
  onInput(value: string): void;
  onEnter?(): void;
}

export function SearchBox({ label, value, onInput, onEnter }: SearchProps) {
  return (
    <span class="search">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        spellcheck={false}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && onEnter?.()}
      />
    </span>
  );
}
