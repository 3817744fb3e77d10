import { Download, FolderOpen, GraduationCap, Redo2, Undo2 } from "lucide-preact";
import { canStep, step } from "../editor/history.js";
import { makeLesson } from "../lessons/make-lesson.js";
import { chooseFiles, downloadText } from "../sharing/files.js";
import { isWriting } from "../state/document.js";
import { activeInput, embedded } from "../state/view.js";
import { IconButton } from "../ui/controls.js";

/** Undo, redo and download are about the text whose tab is showing. */
export function EditorTools() {
  const input = activeInput.value;
  return (
    <>
      <IconButton
        label="Undo the last change"
        icon={Undo2}
        disabled={!canStep[input].undo.value}
        onClick={() => step("undo", input)}
      />
      <IconButton
        label="Redo"
        icon={Redo2}
        disabled={!canStep[input].redo.value}
        onClick={() => step("redo", input)}
      />
      {!embedded && (
        <>
          {!isWriting.value && (
            <IconButton label="Make a lesson from this" icon={GraduationCap} onClick={makeLesson} />
          )}
          <IconButton label="Open a file" icon={FolderOpen} onClick={chooseFiles} />
          <IconButton label="Download" icon={Download} onClick={() => downloadText(input)} />
        </>
      )}
    </>
  );
}
