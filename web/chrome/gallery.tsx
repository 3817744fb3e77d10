import examples from "content:examples";
import { closeDialog, Dialog } from "../ui/dialog.js";
import { Prose } from "../ui/prose.js";

export function Gallery() {
  return (
    <Dialog title="Examples" wide>
      <div class="dialog-body gallery">
        {[...new Set(examples.map((example) => example.group))].map((group) => (
          <section key={group}>
            <h3>{group}</h3>
            <ul class="cards">
              {examples
                .filter((example) => example.group === group)
                .map(({ id, title, summary }) => (
                  <li key={id}>
                    <a href={`#example/${id}`} onClick={closeDialog}>
                      <b>{title}</b>
                      <span>
                        <Prose text={summary} />
                      </span>
                    </a>
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
