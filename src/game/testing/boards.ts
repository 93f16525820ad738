/** Two empty cells and one empty column. Column 1 ends in a run of six, which fits on column 2. */
export const SIX_CARD_RUN = `Freecells: KC KD - -
: AC 9H 8S 7H 6S 5H 4S
: AD 2C TS
: AH 2D 3C 4C 5C 6C 7C 8C
: AS 2H 3D 4D 5D 6D 7D 8D
: 2S 3H 4H 9C TC JC QC 9D TD
: 3S 5S 6H 7S 8H 9S JD QD
: TH JH QH KH JS QS KS
:`;

/** No empty cell or column. Column 1 ends in a run of two, which fits on column 2. */
export const NO_ROOM = `Foundations: H-8 C-8 D-8 S-8
Freecells: KC KD KH KS
: 9C JH TS
: 9D QS
: 9H QC
: 9S QD
: TC QH
: TD JC
: TH JD
: JS`;

/** The five of hearts can go home, or onto either black six. */
export const THREE_PLACES = `Foundations: H-4 C-2 D-2 S-2
: 3C 5H
: 3D 6S
: 3S 6C
: 4C 4D 4S 5C 5D 5S 6D 6H
: 7C 7D 7H 7S 8C 8D 8H 8S
: 9C 9D 9H 9S TC TD TH TS
: JC JD JH JS QC QD
: QH QS KC KD KH KS`;

/** The only moves are to a cell. */
export const ONLY_CELLS = `Foundations: H-9 C-9 D-9 S-9
: TC KC
: TD KD
: TH KH
: TS KS
: QC JC
: QD JD
: QH JH
: QS JS`;

/** Column 1 is as long as a column can be: 19 cards. */
export const LONGEST_COLUMN = `: AC AD AH AS 2C 2D 2S KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H
: 3C 3D 3H 4C 4D
: 4S 5C 5D 5H 6C
: 6D 6S 7C 7D 7H
: 8C 8D 8S 9C 9D
: 9H TC TD TS JC
: JD JH QC QD
: QS KC KD KH`;

/** Moving the king from column 1 sends every card home. */
export const ONE_MOVE_LEFT = `Foundations: H-J C-J D-J S-J
: QC KC
: KD QD
: KH QH
: KS QS`;
