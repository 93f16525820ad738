// A position in small, for entering or sharing: every card shows only its rank and suit.
import "./small-table.css";
import type { ComponentChildren, JSX } from "preact";
import { type Card, cardOf, rankLabel, rankOf, type Suit, suitOf } from "../../../rules/cards.ts";
import {
  cardsIn,
  cellNames,
  columnNames,
  type Pile,
  type Position,
} from "../../../rules/position.ts";
import { SUIT_PATHS } from "../../table/faces.ts";

/** As on the table. */
export const SUIT_ORDER: readonly Suit[] = [3, 2, 0, 1];

export function SuitIcon({ suit }: { readonly suit: Suit }): JSX.Element {
  return (
    <svg viewBox="-52 -52 104 104" aria-hidden="true">
      <path d={SUIT_PATHS[suit]} />
    </svg>
  );
}

export function SmallCard({ card }: { readonly card: Card }): JSX.Element {
  return (
    <span class={`small-card suit-${suitOf(card)}`} aria-hidden="true">
      {rankLabel(rankOf(card))}
      <SuitIcon suit={suitOf(card)} />
    </span>
  );
}

interface SmallTableProps {
  readonly position: Position;
  readonly drawCard?: (card: Card) => ComponentChildren;
  /** An empty cell, the end of a column, or a foundation with its top card. */
  readonly drawPlace?: (pile: Pile, content: ComponentChildren, suit?: Suit) => ComponentChildren;
}

const plainCard = (card: Card): JSX.Element => <SmallCard key={card} card={card} />;
const plainPlace = (pile: Pile, content: ComponentChildren): ComponentChildren =>
  pile >= "a" && <span class="small-place">{content}</span>;

export function SmallTable(props: SmallTableProps): JSX.Element {
  const { position, drawCard = plainCard, drawPlace = plainPlace } = props;
  const across = Math.max(position.columns.length, Math.min(position.cells.length, 6) + 4);
  return (
    <div class="small-table" style={{ "--across": across }}>
      <div class="small-top">
        <div>
          {cellNames(position).map((cell) => {
            const [card] = cardsIn(position, cell);
            return (
              <div key={cell}>{card === undefined ? drawPlace(cell, null) : drawCard(card)}</div>
            );
          })}
        </div>
        <div>
          {SUIT_ORDER.map((suit) => {
            const top = position.home[suit];
            const content = top ? <SmallCard card={cardOf(top, suit)} /> : <SuitIcon suit={suit} />;
            return <div key={suit}>{drawPlace("h", content, suit)}</div>;
          })}
        </div>
      </div>
      <div class="small-columns">
        {columnNames(position).map((column) => (
          <div key={column}>
            {cardsIn(position, column).map(drawCard)}
            {drawPlace(column, null)}
          </div>
        ))}
      </div>
    </div>
  );
}
