import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../state/view.js";
import { classes } from "./classes.js";
import { IconButton } from "./controls.js";

export function closeDialog(): void {
  dialog.value = null;
}

interface Props {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

/** Opens when it is put in the `dialog` signal. */
export function Dialog({ title, wide, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing gives the focus back to where it was; merely removing the element would not.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={classes("dialog", { wide })}
      aria-labelledby={titleId}
      onCancel={closeDialog}
      onPointerDown={(event) => event.target === event.currentTarget && closeDialog()}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      <span class="dialog-close">
        <IconButton label="Close" icon={X} onClick={closeDialog} />
      </span>
    </dialog>
  );
}
