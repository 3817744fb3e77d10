import { ChevronDown, type LucideIcon } from "lucide-preact";
import { useId, useRef } from "preact/hooks";
import { classes } from "./classes.js";
import { rovingIndex } from "./roving.js";

const GAP = 6;

export interface MenuItem {
  label: string;
  hint?: string;
  run(): unknown;
}

interface Props {
  label: string;
  icon: LucideIcon;
  iconOnly?: boolean;
  items: MenuItem[];
}

/** The browser's popover closes it on Escape or a click outside, and gives the focus back. */
export function Menu({ label, icon: Icon, iconOnly, items }: Props) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const place = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const { bottom, right } = currentTarget.getBoundingClientRect();
    list.current?.style.setProperty("--top", `${bottom + GAP}px`);
    list.current?.style.setProperty("--right", `${innerWidth - right}px`);
  };
  const moveFocus = (event: KeyboardEvent): void => {
    const buttons = [...(list.current?.querySelectorAll("button") ?? [])];
    if (event.key === "Tab") list.current?.hidePopover();
    buttons[
      rovingIndex(event, buttons.indexOf(event.target as HTMLButtonElement), buttons.length) ?? -1
    ]?.focus();
  };
  return (
    <>
      <button
        type="button"
        class={classes("button quiet", { square: iconOnly })}
        aria-label={label}
        title={iconOnly ? label : undefined}
        aria-haspopup="menu"
        popovertarget={id}
        onClick={place}
      >
        <Icon />
        {!iconOnly && (
          <span class="button-text">
            {label}
            <ChevronDown class="chevron" />
          </span>
        )}
      </button>
      <div
        ref={list}
        id={id}
        class="menu"
        role="menu"
        aria-label={label}
        popover="auto"
        onKeyDown={moveFocus}
      >
        {items.map((item, index) => (
          <button
            key={item.label}
            type="button"
            role="menuitem"
            autofocus={index === 0}
            onClick={() => {
              // First, so that a dialog which the item opens gives the focus back to the menu's button.
              list.current?.hidePopover();
              item.run();
            }}
          >
            {item.label}
            {item.hint && <small>{item.hint}</small>}
          </button>
        ))}
      </div>
    </>
  );
}
