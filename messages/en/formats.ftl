## Candidate strings

candidate-out-of-place = in a candidate string this place holds { $digit } or a blank, not { $character }; if
    these are several grids, put each on a line of its own
cell-without-candidates = { $cell } has no candidates
candidate-string-length = this has { $count } characters; the candidate string of a 9x9 grid has 729

## Symbols

colour-letters = R, G, B and Y
range-in-two-spellings = 1 to { $size } (or 1 to { $last })
range = { $first } to { $last }
symbol-out-of-range = { $cell } has { $symbol }; a { $size }x{ $size } grid has { $range }, and . for a blank

## Files that hold no text

is-utf-32 = this is UTF-32; save it as UTF-8
is-workbook = this is a workbook or an archive; save the sheet as CSV, or unpack it
is-gzip = this is compressed with gzip; unpack it first
is-picture = this is a picture or a PDF; type it as text, with . for a blank cell

## Drawings

rows-too-long = these rows have { $size } cells; the largest grid is { $most }x{ $most }
row-length-among-marks = row { $row } has { $count } cells; expected { $size }; write a difference in brackets, as
    (3)
row-length = row { $row } has { $count } cells; expected { $size }
lone-line = this line has { $size } cells, which is no whole grid; a 9x9 grid has 81
row-count = this grid has { $count } rows of { $size } cells; expected as many rows as cells in a row
unknown-mark = { $found } is no mark; expected one such as <, v, (3), (1>), (o), (*) or (X)
mark-not-between = a mark in a row stands between two cells; ^ and v go on a line between two rows
level-sign-between-rows = between two rows, write v if the upper cell is greater, or ^
mark-not-under-cell = this mark is not under a cell; line it up with the row above

## Rule lines

rule-needs-number = write the number too, as in { $name } 3: r1c1 r3c2
rule-cell-count = a { $name } rule cannot have { $count } cells; a rule on a pair is written as { $name }: r1c1
    r3c2
rule-line-not-known = this puzzle has a rule that whydoku does not know: { $name }. If the line is a remark,
    start it with #
too-many-rule-lines = there are more rules than the limit of { $limit }
marks-unnamed = say which marks, as in all marked: difference 1
constraint-line = expected a constraint in JSON: { $cause }
candidates-line = expected a cell and its digits, such as r1c2=357, and found { $word }
candidates-outside = candidates are listed for { $cell }, which is outside the { $size }x{ $size } grid

## Walls

walls-unclear = the walls do not part this grid into regions of { $size } cells; check them, or add a line
    "regions: …" with a letter for each cell

## Any format

grid-cell-count = this grid has { $count } cells; a { $size }x{ $size } grid has { $cells }
rule-not-known = this puzzle has a rule that whydoku does not know: { $name }
no-puzzle = there is no puzzle here
at-line = line { $line }, column { $column }: { $reason }
in-file-at = { $file }, { $placed }
in-file = { $file }: { $reason }
input-failed = { $cause }

## f-puzzles

key-needs-list = { $name } should be a list
groups-as-houses = its disjoint groups are the houses x{ $first } to x{ $last }
fog-of-war = fog of war (foglight)
odd-sized-region = an extra region (extraregion) of { $count } cells
key-needs-two-cells = each { $name } needs two cells
marked-cell-outside = { $cell } is outside the { $size }x{ $size } grid
negative-rule-lifted = a negative rule for { $names } that is lifted by dots for { $dot }
expected-number = expected a number, and found { $text }
grid-not-square = this grid is not a square of at most { $most } rows
pencil-mark-past-grid = a pencil mark is higher than the grid has digits
cells-in-no-region = cells that are in no region

## HoDoKu

hodoku-fields = expected :technique:digits:grid:deleted candidates:
hodoku-symbol = expected a digit, . or +, and found { $character }
hodoku-candidate = expected a digit, a row and a column, such as 436

## Named houses

groups-without-boxes = disjoint groups need a grid with boxes
windows-do-not-fit = Windoku needs a grid with square boxes, such as 9x9

## One-line formats

lone-row = this row of { $size } cells stands alone; expected { $size } rows together

## JSON

expected-json = expected a JSON object
json-too-deep = this JSON is nested deeper than the limit of { $limit }
this-json-value = this JSON value
json-cut-short = this is not valid JSON: it is cut short
json-invalid = this is not valid JSON: { $cause }
earlier-error = this row is an earlier error: { $error }

## Limits

past-size-limit = { $what } is longer than the limit of { $limit } MB

## A grid on one line

grid-became-number = a spreadsheet has turned this grid into the number { $word }, and its digits are lost;
    import the original again with the column set to Text
expected-digit = expected a digit or . for a blank, and found { $found }
grid-rounded = a spreadsheet has rounded this grid to { $kept } digits, and the rest are lost; import the
    original again with the column set to Text
grid-lost-zeros = this grid has { $count } cells; a { $size }x{ $size } grid has { $cells }. If it was in a
    spreadsheet, its leading zeros are gone: import the original again with the column set to Text

## Lines

numbered-line = line { $number }
is-binary = this is not a text file

## Links

link-too-long = this link is longer than the limit of { $limit } KB
links-too-deep = links are inside links deeper than the limit of { $limit }
link-on-server = this link only names a puzzle that is kept on a server, and whydoku works offline; open it
    in a browser, and copy the grid or a link that holds the whole puzzle

## Class lists

not-a-pupil = line { $line } is taken for no pupil: { $text }
no-names = there are no names in it
names-unclear = it is not clear which column holds the names: { $columns }

## OpenSudoku

xml-invalid = this is not valid XML: { $cause }
game-without-data = expected a game with its grid, as in <game data="…"/>
game-version = this game's cells are in version { $version } of OpenSudoku's format; versions 1 to 5 can be
    read
game-field-count = this game has { $count } fields; expected { $width } for each of 81 cells
game-cell = { $cell } of this game is not a digit with notes

## What the caller asked for

other-size = this puzzle is { $size }x{ $size }, and { $asked }x{ $asked } was asked for
other-boxes = this puzzle states its own boxes, and others were asked for
box-shape-expected = expected the rows and columns of a box, such as 2x3, or none

## Packed links

link-damaged = this link is damaged or cut short; copy the whole of it again
link-unpacks-too-far = this link unpacks to more than the limit of { $limit } MB

## Pencil marks

pencil-mark-too-high = { $cell } has { $word }; the digits go up to { $size }

## Rules that cannot be read

unread-words = the prose { $words }
unread-colours = the coloured cells
unread-drawing = the drawing under { $name }
unread-field = the field { $name }
unread-both = { $first } and { $second }
needs-prose = this puzzle seems to have a rule that whydoku cannot read, in { $what }; without it there is not
    exactly one solution
prose-not-used = whydoku has not used { $what }; it solves and grades the puzzle by its other rules alone

## Tables of puzzles

no-puzzle-column = no column of this table holds a puzzle
empty-puzzle-cell = this row has nothing under { $heading }
several-puzzles = this holds several puzzles, and only one is wanted
column-without-table = a column was asked for, and this is no table

## Positions

position-cell-count = the position has { $count } cells; the puzzle has { $cells }
position-digit-too-high = the position has a digit above { $size } in { $cell }
position-changes-given = the position has { $value } in { $cell }, where the puzzle gives { $given }
position-size = the position is { $found }x{ $found }, and the puzzle is { $size }x{ $size }

## The rules that a link carries. Each is one sentence

ruleset-classic = Normal sudoku rules apply.
ruleset-jigsaw = Each row, column and outlined region holds the digits 1 to { $size } once each.
ruleset-latin = Each row and column holds the digits 1 to { $size } once each, and there are no boxes.
ruleset-candidates = A cell with given pencil marks holds one of those digits.
ruleset-thermo = Digits increase along each thermometer, starting from its bulb.
ruleset-white-dot = Digits joined by a plain white dot are consecutive.
ruleset-difference = Digits joined by a white dot with a number differ by that number.
ruleset-black-dot = Of two digits joined by a plain black dot, one is double the other.
ruleset-ratio = Of two digits joined by a black dot with a number, one is that many times the other.
ruleset-xv = Digits joined by an X add up to 10, and digits joined by a V add up to 5.
ruleset-diagonals = Digits do not repeat along either long diagonal.
ruleset-anti-knight = Cells that are a chess knight's move apart hold different digits.
ruleset-anti-king = Cells that are a chess king's move apart hold different digits.
ruleset-cage = Digits in a cage do not repeat, and add up to the number in its corner if it has one.
ruleset-little-killer = A number with an arrow outside the grid is the sum of that diagonal, on which digits may repeat.
ruleset-arrow = The digits along an arrow add up to the digit in its circle.
ruleset-pill = The digits along an arrow add up to the number in its pill, read from the left or the top.
ruleset-whisper = Neighbouring digits on a green line differ by at least { $min }.
ruleset-renban = A purple line holds consecutive digits in any order, with no repeat.
ruleset-palindrome = A grey line without a bulb reads the same from both ends.
ruleset-sandwich = A number outside a row or column is the sum of the digits between its 1 and its { $size }.
ruleset-even = A grey square holds an even digit.
ruleset-odd = A grey circle holds an odd digit.
ruleset-disjoint = Cells in the same place in different boxes hold different digits.
ruleset-diagonal = Digits do not repeat along the diagonal from { $from } to { $to }.
ruleset-house = These cells also hold each digit once: { $cells }.
ruleset-not-consecutive = The negative constraint applies: orthogonally adjacent digits with no dot between
    them are not consecutive.
ruleset-no-ratio = The negative constraint applies: orthogonally adjacent digits with no dot between them are
    not in the ratio 1:{ $value }.
ruleset-no-sum = The negative constraint applies: orthogonally adjacent digits with no X or V between them do
    not add up to { $value }.

## SadMan and Simple Sudoku

section-without-grid = expected the rows of a grid under this heading
pencil-mark-lists = expected { $size } lists of pencil marks, with commas between them
move-outside = a move of this saved game is outside the cells 00 to 80 or the digits 1 to 9 of a 9x9 grid

## Course and levels files

this-file = this file
a-whole-number = a whole number
a-number = a number
a-list = a list in [ ]
toml-curly-quotes = { $cause }; use straight quotes, as in "text"
toml-single-brackets = { $cause }; double the brackets, as in [[name]]
toml-quoted-number = { $cause }; write the number without quotes
toml-invalid = { $cause }

## A block of spreadsheet cells

block-too-wide = this block is { $count } cells wide; expected { $size }
block-row-count = this block has { $count } rows; expected { $size }. { $unclear }
block-unclear = It is not clear where the grid begins and ends; put 0 in its empty cells

## Signs alone

expected-sign = expected one of the signs < > ^ v, and found { $found }
sign-count-unknown = here are { $count } signs: { $level } of < and >, { $upright } of ^ and v. A 9x9 Greater Than
    puzzle has 108, 54 of each; a 6x6 has 42 and a 4x4 has 16

## SudokuPad

region-outside = a region or cage has a cell outside the grid
hidden-cage = a hidden cage

## SudokuWiki

sudokuwiki-length = this board has { $count } characters after S9B; expected 162
sudokuwiki-variant = only plain Sudoku boards (S9B) can be read from a SudokuWiki link
sudokuwiki-cell = { $cell } of this board is neither a digit nor a set of candidates; export the puzzle from
    SudokuWiki again

## Tables

no-such-column = there is no column { $asked }; the table has { $columns }

## Simon Tatham's ids

tatham-seed = this is a random seed, which needs the game's own generator; copy the id from Game, Specific
tatham-size = the size of a grid must be from { $least } to { $most }
cage-with-repeats = a cage in which digits may repeat
tatham-given = expected a number up to { $size }, or a letter for a run of blanks
tatham-wall = expected a letter or _ for the walls of the regions
tatham-wall-count = the walls do not fit a { $size }x{ $size } grid
tatham-number = expected a number from 0 to { $size } for { $cell }
tatham-direction = expected U, R, D or L for a neighbour of { $cell }, and found { $letter }

## Free text

words-in-list = expected a puzzle on this line; start a comment with #
stray-rule = this rule belongs to no puzzle; put it straight under its grid
only-words = there is no puzzle here; expected a grid of digits with . for a blank, a link or JSON

## What a format would lose

cannot-hold = { $format } cannot hold { $lost }, which would be lost; json, grid and csv hold any puzzle
error-comment = error: { $cause }
lost-size = a { $size }x{ $size } grid
lost-empty-cell = a cell without candidates
lost-signs = a puzzle that lacks a sign on some border within a box
lost-puzzle = this puzzle ({ $cause })
lost-constraints = the { $name } constraints of this puzzle
lost-latin = a grid without boxes
lost-boxes = boxes of { $rows } by { $columns }
lost-regions = jigsaw regions
lost-candidates-among-givens = narrowed candidates beside this many givens
lost-givens = the givens of this puzzle
lost-candidates = narrowed candidates

## Cages and outside clues

clue-not-beside-grid = a { $name } clue is not beside a row, a column or a diagonal of the grid
cage-sums-in-one = the cage at { $cell } has two sums
cage-without-sum = cage { $label } has no sum; write { $label }=? if it is meant to have none
sum-without-cage = there is a sum for { $label }, and no cage with that letter
cage-sum-twice = cage { $label } has two sums
cage-sum-count = there are { $sums } sums for { $cages } cages
cage-sum-order = the cages are not lettered in reading order, so it is unclear which sum is whose; write each as a=12
cage-sum-unreadable = { $word } is not a sum; write each as a=12
cage-row-length = this row of cages has { $count } cells; expected { $size }
sudokuwiki-killer-length = this SudokuWiki killer has { $count } characters for its cells; expected { $expected }
