import { page } from "../state/page.js";

/** Whether the open lesson speaks of a control, by its label, or has a goal that needs its option. */
export function lessonNames(label: string, option?: string): boolean {
  const lesson = page.value?.lesson?.lesson;
  if (!lesson) return false;
  const { text, task, hint, takeaway, prediction, goals } = lesson;
  const prose = [
    text,
    task,
    hint,
    takeaway,
    prediction?.question,
    prediction?.why,
    ...goals.map((goal) => goal.text),
  ];
  return (
    prose.some((part) => part?.replace(/\s+/g, " ").includes(label)) ||
    goals.some(({ options = {} }) => option !== undefined && option in options)
  );
}
