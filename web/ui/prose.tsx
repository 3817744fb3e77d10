const CODE =
  /(`[^`]+`|@(?:"(?:[^"\\]|\\.)*"|[\w$]+(?:\.[\w$]+)*)(?:::@(?:"(?:[^"\\]|\\.)*"|[\w$]+(?:\.[\w$]+)*))*)/;

/** A sentence in which references and backquoted words are set as code. It is only ever text. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {text
        .split(CODE)
        .map((part, index) =>
          index % 2 ? <code key={index}>{part.replace(/^`|`$/g, "")}</code> : part,
        )}
    </>
  );
}
