import "./editor.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { withRestHome, withSwap } from "../../../game/analysis/setup.ts";
import { asPlayed } from "../../../game/game-link.ts";
import { dealtPosition } from "../../../game/origin.ts";
import type { Game } from "../../../game/play/game.ts";
import { cardLabel, DECK, parseCard } from "../../../rules/cards.ts";
import { formatMoves } from "../../../rules/notation.ts";
import { settle } from "../../../rules/play.ts";
import { isColumn, isWon, pileOf } from "../../../rules/position.ts";
import type { Rules } from "../../../rules/variants.ts";
import { useApp } from "../../app/context.ts";
import { VIEWER } from "../../app/routes.ts";
import { t } from "../../text/catalogue.ts";
import { fullDealName, rulesName } from "../../text/deals.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ICONS, Icon } from "../../ui/icon.tsx";
import { useLayer } from "../../ui/layer.ts";
import { SizeChoice, VariantChoice } from "../../widgets/rules-choice.tsx";
import { Editor } from "./editor.ts";
import { EditorPicture } from "./editor-picture.ts";
import { type EditorProps, EditorTable, Pack } from "./editor-table.tsx";
import { EditorText } from "./editor-text.ts";
import { solveGameOnTable } from "./open.ts";
import { PictureView } from "./picture-view.tsx";
import { isPicture, type Screenshots } from "./screenshots.ts";

interface Props extends EditorProps {
  readonly text: EditorText;
  readonly picture: EditorPicture;
}

function openFile({ text, picture }: Props, file: Blob): Promise<void> {
  if (!isPicture(file)) return text.open(file);
  text.hide();
  return picture.open(file);
}

/** A longer list would be no use to pick from, and slow to draw. */
const LISTED_GAMES = 1000;
/** With more missing than this, the pack shows them better than a sentence. */
const NAMED_MISSING = 6;

const isInField = ({ target }: Event): boolean => (target as Element).matches?.("textarea, select");

/** Anywhere in the editor, cards can be typed, and text, a picture or a file pasted or dropped. */
function useInput(props: Props): void {
  const { editor, text } = props;
  const { run } = useApp();
  const { isOnTop } = useLayer();
  useLayoutEffect(() => {
    if (!isOnTop) return undefined;
    let typed = "";
    const onKey = (event: KeyboardEvent): void => {
      if (isInField(event) || event.altKey) return;
      if (event.ctrlKey || event.metaKey ? event.key === "z" : event.key === "Backspace")
        editor.undo();
      if (event.ctrlKey || event.metaKey || event.key.length > 1) return;
      typed = (typed + event.key).slice(-3);
      const card = parseCard(typed) ?? parseCard(typed.slice(-2));
      if (card !== undefined) editor.take(card);
    };
    const receive = (event: Event, data: DataTransfer | null): void => {
      const [file] = data?.files ?? [];
      if (!file && isInField(event)) return;
      event.preventDefault();
      if (file) void run(() => openFile(props, file));
      else text.paste(data?.getData("text") ?? "");
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("keydown", onKey, { signal });
    document.addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    document.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [isOnTop]);
}

/** What to do next, or what is missing. */
function statusOf({ editor, text, picture }: Props): string {
  const [pack, selected, entered] = [
    editor.pack.value,
    editor.selected.value,
    editor.entered.value,
  ];
  const { doubtful } = editor.setup.value;
  if (picture.isReading.value) return t("picture.reading");
  if (text.fault.value || picture.fault.value) return text.fault.value || picture.fault.value;
  if (selected !== undefined) return t("editor.selected", { card: cardLabel(selected) });
  if (entered) {
    if (isWon(settle(dealtPosition(entered.deal)).position)) return t("import.alreadyWon");
    const [name, moves] = [fullDealName(entered.deal), entered.moves.length];
    if (moves > 0) return t("editor.game", { name, moves });
    return entered.deal.origin.kind === "number"
      ? t("editor.identified", { name })
      : t(picture.shown.value ? "picture.whole" : "editor.whole");
  }
  if (pack.length === 0) return t("editor.doubts", { count: doubtful.length });
  if (text.isShown.value && pack.length === DECK.length) return t("editor.textNote");
  if (editor.cursor.value.pile === "h") return t("editor.home");
  if (pack.length === DECK.length) return t(`editor.start.${editor.order.value}`);
  if (pack.length > NAMED_MISSING) return t("editor.left", { count: pack.length });
  return t("problem.cards_missing", { names: pack.map(cardLabel).join(" "), more: 0 });
}

function Tools(props: Props): JSX.Element {
  const { editor, text } = props;
  const { run } = useApp();
  const isChoosing = useSignal(false);
  const chooser = useRef<HTMLInputElement>(null);
  const rules = editor.rules.value;
  const setRules = (chosen: Rules): void => {
    editor.setRules(chosen);
    // A text that did not fit the table may fit this one.
    if (text.fault.peek()) text.read(text.text.peek());
  };
  const toggleText = (): void => {
    if (text.isShown.peek()) text.hide();
    else text.isShown.value = true;
  };
  const openChosen = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) void run(() => openFile(props, file));
    input.value = "";
  };
  return (
    <div class="editor-tools">
      <button
        type="button"
        class="button small"
        aria-expanded={isChoosing.value}
        onClick={() => {
          isChoosing.value = !isChoosing.value;
        }}
      >
        <span>{rulesName(rules)}</span>
        <Icon path={ICONS.down} />
      </button>
      <button
        type="button"
        class="button small"
        aria-pressed={text.isShown.value}
        onClick={toggleText}
      >
        {t("editor.type")}
      </button>
      <Button class="small" onClick={() => chooser.current?.click()}>
        {t("editor.file")}
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => openChosen(currentTarget)}
      />
      {isChoosing.value && (
        <div class="editor-rules">
          <VariantChoice label={t("family.game")} rules={rules} onChange={setRules} />
          <SizeChoice rules={rules} onChange={setRules} />
        </div>
      )}
    </div>
  );
}

function TextField({ text }: Pick<Props, "text">): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const games = text.games.value;
  return (
    <div class="editor-text">
      <textarea
        ref={field}
        class="field code"
        aria-label={t("import.label")}
        placeholder={"617\n7♦ A♦ 5♣ 3♠ 5♠ 8♣ 2♦ A♥"}
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={text.fault.value !== ""}
        aria-describedby="editor-status"
        value={text.text.value}
        onInput={({ currentTarget }) => text.read(currentTarget.value)}
      />
      {games.length > 1 && (
        <label key={games} class="label">
          {t("import.pick", { count: games.length, most: Math.min(games.length, LISTED_GAMES) })}
          <select
            class="field"
            onChange={({ currentTarget }) => text.pick(currentTarget.selectedIndex)}
          >
            {games.slice(0, LISTED_GAMES).map(({ deal }, index) => (
              <option key={index}>
                {deal ? t("import.game", { deal }) : t("import.unnamed", { number: index + 1 })}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}

type Action = readonly [label: string, run: () => unknown, kind?: "primary"];

/** The one or two things that can be done now. */
function useActions({ editor, text, picture }: Props): Action[] {
  const app = useApp();
  const { router, dealer } = app;
  const [setup, selected, entered] = [
    editor.setup.value,
    editor.selected.value,
    editor.entered.value,
  ];
  if (text.fault.value || picture.isReading.value) return [];
  if (selected !== undefined) {
    const remove: Action = [t("editor.remove"), () => editor.remove(selected)];
    if (setup.doubtful.includes(selected))
      return [remove, [t("editor.right"), () => editor.confirm([selected]), "primary"]];
    const canInsert = isColumn(pileOf(setup, selected)) && editor.pack.value.length > 0;
    return canInsert ? [remove, [t("editor.insert"), () => editor.insertAt(selected)]] : [remove];
  }
  if (entered) {
    const { deal, moves } = entered;
    if (isWon(settle(dealtPosition(deal)).position)) return [];
    const open = (view: "replay" | "analysis") => (): void =>
      router.open(VIEWER.at({ deal, moves: formatMoves(moves), view }));
    return [
      moves.length > 0
        ? [t("editor.watch"), open("replay")]
        : [t("editor.play"), () => dealer.deal(deal)],
      [t("editor.solve"), open("analysis"), "primary"],
    ];
  }
  if (editor.pack.value.length === 0) {
    const confirm: Action = [t("editor.allRight"), () => editor.confirm(setup.doubtful), "primary"];
    const [first, second, third] = setup.doubtful;
    if (first === undefined || second === undefined || third !== undefined) return [confirm];
    const cards = { first: cardLabel(first), second: cardLabel(second) };
    return [[t("editor.swap", cards), () => editor.show(withSwap(setup, first, second))], confirm];
  }
  if (editor.order.value === "rows") {
    const isEarly = editor.pack.value.length > DECK.length / 2;
    const byColumns: Action = [t("editor.byColumns"), () => editor.setOrder("columns")];
    if (editor.pack.value.length < DECK.length) return isEarly ? [byColumns] : [];
    return [byColumns, [t("command.solve"), () => solveGameOnTable(app)]];
  }
  if (editor.pack.value.length === DECK.length)
    return [
      [t("editor.byRows"), () => editor.setOrder("rows")],
      [t("editor.nextColumn"), () => editor.nextColumn()],
    ];
  const whole = withRestHome(setup);
  const next: Action = [t("editor.nextColumn"), () => editor.nextColumn()];
  return whole ? [next, [t("editor.restHome"), () => editor.show(whole), "primary"]] : [next];
}

function Actions(props: Props): JSX.Element {
  const { editor, text } = props;
  const { run } = useApp();
  const actions = useActions(props);
  const tool = (label: string, icon: string, isOff: boolean, press: () => void): JSX.Element => (
    <button
      type="button"
      class="round"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={() => {
        text.hide();
        if (!isOff) press();
      }}
    >
      <Icon path={icon} />
    </button>
  );
  return (
    <div class="editor-actions">
      {tool(t("command.undo"), ICONS.undo, !editor.canUndo.value, () => editor.undo())}
      {tool(t("editor.clear"), BIN, editor.pack.value.length === DECK.length, () => editor.clear())}
      {actions.map(([label, action, kind], index) => (
        <Button key={index} class={kind} onClick={() => run(action)}>
          {label}
        </Button>
      ))}
    </div>
  );
}

const BIN = "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13";

export function EditorScreen({ screenshots }: { readonly screenshots: Screenshots }): JSX.Element {
  const { platform, game, run } = useApp();
  const props = useMemo((): Props => {
    const inPlay = (): Game => game.peek() as Game;
    const editor = new Editor(platform.tabStore, inPlay().rules);
    return {
      editor,
      picture: new EditorPicture(editor, screenshots.reader),
      text: new EditorText(editor, () => asPlayed(inPlay(), [])),
    };
  }, []);
  const { editor, text, picture } = props;
  useLayoutEffect(() => () => editor.close(), []);
  useLayoutEffect(() => () => picture.close(), []);
  useLayoutEffect(() => {
    const file = screenshots.waiting.peek();
    screenshots.waiting.value = undefined;
    if (file) void run(() => picture.open(file));
  }, []);
  useInput(props);
  const isPackEmpty = editor.pack.value.length === 0;
  return (
    <Dialog
      title={t("command.enter")}
      class={picture.shown.value ? "page editor with-picture" : "page editor"}
    >
      <Tools {...props} />
      <PictureView editor={editor} picture={picture} />
      <EditorTable editor={editor} />
      <p
        id="editor-status"
        role="status"
        class={text.fault.value || picture.fault.value ? "fault" : undefined}
      >
        {statusOf(props)}
      </p>
      {text.isShown.value ? <TextField text={text} /> : !isPackEmpty && <Pack editor={editor} />}
      <Actions {...props} />
    </Dialog>
  );
}
