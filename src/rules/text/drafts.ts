import type { RulesRequest } from "../variants.ts";
import type { BoardLine } from "./board.ts";
import type { Title } from "./titles.ts";
import { isProse } from "./words.ts";

/** A game whose end has not been read yet. */
export interface Draft {
  title?: Title;
  /** More than one only where Freecell Solver printed the board after each move. */
  readonly boards: (readonly BoardLine[])[];
  readonly words: string[];
  isPrinted?: boolean;
}

const draftOf = (title?: Title): Draft => ({ title, boards: [], words: [] });
export const hasContent = ({ boards, words }: Draft): boolean => boards.length + words.length > 0;
const hasSolution = ({ boards, words }: Draft): boolean => boards.length > 1 || words.length > 0;

/** Not a number, a date or a time. */
const isSlip = (word: string): boolean => /\d/.test(word) && /[^\d.:/-]/.test(word);

function joinTitles(first: Title | undefined, second: Title): Title {
  if (!first) return second;
  return {
    deal: first.deal ?? second.deal,
    form: first.deal ? first.form : second.form,
    rules: { ...first.rules, ...second.rules },
    unsolved: first.unsolved || second.unsolved,
  };
}

/** Whether a title right below another is about the same game. */
function continues(first: Title, second: Title): boolean {
  if (first.deal === undefined) return first.form !== "record";
  if (second.form === "record" || second.form === "heading") {
    return first.deal === second.deal && first.form !== second.form;
  }
  const isComment = second.form === "remark" || (first.form === "heading" && !first.unsolved);
  return isComment || (second.deal ?? first.deal) === first.deal;
}

/** Decides which titles, boards and moves belong together. */
export class Drafts {
  /** Rules that stand above every game hold for them all. */
  sharedRules: RulesRequest = {};
  private readonly done: Draft[] = [];
  /** The last game with a board or moves, and the one whose title has come since. */
  private current?: Draft;
  private next?: Draft;
  /** A line that is no move and no sentence. If moves follow, it was a slip in the first. */
  private slip: readonly string[] = [];

  addTitle(title: Title): void {
    this.keepSlip();
    const { current, next } = this;
    const heading = next?.title?.form === "heading" ? next.title : undefined;
    if (title.isBare && heading && title.deal !== heading.deal) {
      this.addMoves(`${title.deal}`.match(/..?/g) ?? []);
    } else if (!current && !next && title.rules && !title.deal && title.form !== "record") {
      this.sharedRules = { ...this.sharedRules, ...title.rules };
    } else if (next && (!next.title || continues(next.title, title))) {
      next.title = joinTitles(next.title, title);
    } else {
      if (next?.title?.form !== "remark" || next.title.unsolved) this.advance();
      this.next = draftOf(title);
    }
  }

  addBanner(): void {
    if (this.next?.title?.unsolved) this.advance();
    this.next ??= draftOf();
    this.next.isPrinted = true;
  }

  addStep(): void {
    if (this.current?.boards.length === 1 && this.current.boards[0]?.[0]?.kind === "foundations") {
      this.current.isPrinted = true;
    }
  }

  addBoard(lines: readonly BoardLine[], isDealOf: (draft: Draft) => boolean): void {
    const { current } = this;
    this.slip = [];
    const joins =
      current &&
      (current.boards.length > 0
        ? current.isPrinted
        : !current.title?.deal || isDealOf({ ...current, boards: [lines] }));
    if (!joins) this.next ??= draftOf();
    this.advance().boards.push(lines);
  }

  addMoves(words: readonly string[], number = 0): void {
    // A number that is too high to be the next move's is a deal's.
    const movesSoFar = this.next ? 0 : (this.current?.words.length ?? 0);
    const isBelowBoard = !this.next && this.current?.boards.length;
    if (number > movesSoFar + 1 && !isBelowBoard) this.addTitle({ deal: number, form: "heading" });
    const { current, next } = this;
    // A title between a board and its moves does not part them.
    const isOwnGame = next?.title?.form === "record" && next.title.deal;
    if (
      current &&
      hasContent(current) &&
      !hasSolution(current) &&
      !isOwnGame &&
      this.mayName(current)
    ) {
      this.mergeTitle(current);
    }
    const draft = this.advance();
    for (const word of [...this.slip, ...words]) draft.words.push(word);
    this.slip = [];
  }

  addProse(words: readonly string[]): void {
    if (this.current?.words.length && !this.next) this.addMoves(words);
    else if (!words.some(isProse) && words.some(isSlip)) this.slip = [...this.slip, ...words];
  }

  end(): void {
    this.keepSlip();
    const { current, next } = this;
    // A title may also stand below its game.
    if (current && next && next.title?.form !== "record" && !next.title?.unsolved) {
      if (next.title?.form === "heading" ? !current.title?.deal : this.mayName(current))
        this.mergeTitle(current);
      else if (next.title?.form === "remark") this.next = undefined;
    }
    if (this.next) this.advance();
    if (this.current) this.done.push(this.current);
  }

  takeDone(): Draft[] {
    return this.done.splice(0);
  }

  /** Where no moves followed it, the slip was all of them, and must be refused by name. */
  private keepSlip(): void {
    if (this.slip.length > 0 && this.next?.title?.deal) this.addMoves([]);
    this.slip = [];
  }

  private mayName({ title }: Draft): boolean {
    const number = this.next?.title?.deal;
    return !number || (title?.deal ?? number) === number;
  }

  private mergeTitle(draft: Draft): void {
    if (this.next?.title) draft.title = joinTitles(draft.title, this.next.title);
    this.next = undefined;
  }

  /** Makes the game under the last title the current one. */
  private advance(): Draft {
    if (this.next && this.current) this.done.push(this.current);
    this.current = this.next ?? this.current ?? draftOf();
    this.next = undefined;
    return this.current;
  }
}
