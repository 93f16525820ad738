import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../app/context.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLayer } from "../../ui/layer.ts";

export default function QuestionScreen(): JSX.Element | null {
  const { questions } = useApp();
  const { close } = useLayer();
  const question = questions.current.value;
  // After a reload or Forward, nobody is waiting for the answer.
  useLayoutEffect(() => void (questions.current.peek() || close()), []);
  if (!question) return null;
  return (
    <Dialog key={question} title={question.title}>
      <p>{question.text}</p>
      <div class="actions">
        <Button autofocus onClick={() => questions.answer(false)}>
          {question.no}
        </Button>
        <Button class="primary" onClick={() => questions.answer(true)}>
          {question.yes}
        </Button>
      </div>
    </Dialog>
  );
}
