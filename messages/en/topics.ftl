## Lessons that are not about one technique

topic-revision = Putting it together
goal-revision = Choose the right step yourself, and finish whole puzzles.

## One block of signs

block-rule =
    A block of n cells takes each number from 1 to n once. A sign opens towards the greater cell and points at the
    smaller. A filling writes in the numbers so that every sign is true. r1c2 is the cell in row 1 and column 2.
block-slip = A friend has filled this block. Which sign is broken? Swap two numbers to put it right.
block-slip-answer = { $high } must be greater than { $low }. Swap those two.

topic-cycles = Cycles
goal-cycles = Tell from its signs whether a block can be filled.
cycle-term = A cycle is a path that always steps to a smaller cell, and yet ends where it began.
cycle-task = Fill it, or find the cycle
cycle-found = { $path } > { $start }. No cell is greater than itself, so the block cannot be filled.
cycle-none = No cycle. This is one way to fill it.
cycle-why = A block has no cycle. Why must it have a minimal cell? Why can it always be filled?
cycle-because =
    Start anywhere and keep stepping to a smaller neighbour. With no cycle you never meet a cell twice, so you
    must stop, and you stop at a minimal cell. Write 1 there and forget that cell. What is left has no cycle
    either, so it has a minimal cell for the 2, and so on.
cycle-count-small = A 2x2 block has 4 signs, and so 16 patterns of signs. How many of them can be filled?
cycle-counted-small = { $small }. The only cycles go right round the block, clockwise or anticlockwise: 16 − 2 = { $small }.
cycle-count =
    A 2x3 block has 7 signs, and so 128 patterns. How many can be filled? Count those with a cycle in the left
    square, in the right square, and in both.
cycle-counted =
    A cycle in the left square goes one of 2 ways and leaves 3 signs free: 2 × 8 = 16 patterns. So does the
    right, and 2 patterns have both. A cycle round the outside adds none, since the middle sign then closes one
    of the squares. That leaves 128 − (16 + 16 − 2) = { $medium }. For a 3x3 block, { $large } of the 4096
    patterns can be filled.

topic-hasse = Hasse diagrams
goal-hasse = Draw the partial order that a block's signs make.
hasse-term =
    A Hasse diagram is a picture of a partial order. It draws each cell above the cells that are smaller, with a line for each sign. It leaves out
    a line that follows from the others: a > b and b > c already say that a > c.
hasse-task = Draw the diagram
hasse-draw = Draw its Hasse diagram here, and ring the minimal cells.
hasse-extremes = Minimal cells, where the 1 can go: { $minimal }. Maximal cells, where the { $top } can go: { $maximal }.
hasse-slip = A friend says: “{ $cell } is smaller than { $above }, so it is minimal.” Why is that wrong?
hasse-slip-answer = A minimal cell is smaller than all its neighbours, and { $cell } is greater than { $below }.
hasse-why = Which diagrams belong to blocks with just one filling?
hasse-because =
    Those that are one line from top to bottom. In any other, two cells are at some point both minimal, and
    either can take the next number.
hasse-count = How many 2x2 blocks have just one filling? How many 2x3 blocks? How many 3x3 blocks?
hasse-counted =
    The diagram is one line, so the numbers from 1 upwards make a snake through neighbouring cells, and each such
    snake gives one block. Count the snakes from each starting cell: { $small } for 2x2, { $medium } for 2x3 and
    { $large } for 3x3.

topic-fillings = Linear extensions
goal-fillings = Count the ways to fill a block, which are the linear extensions of its partial order.
fillings-term =
    A filling lines up all the cells from least to greatest, and keeps every comparison that the partial order of the
    signs had. Such a line-up is called a linear extension.
fillings-method =
    The 1 goes in a minimal cell. Try each in turn; then do the same for the 2 among the cells that are left.
    Here the 1 has two places and the 2 takes the other. The 3 has two places too, which makes four fillings.
fillings-task = Count the linear extensions
fillings-list = List them row by row. How many are there?
fillings-listed = Linear extensions: { $count }. Row by row: { $list }.
fillings-why = A 2x2 block can have 16 patterns of signs. What do their numbers of fillings add up to?
fillings-because =
    Every way to write in 1 to 4 fits exactly one pattern, so the total is 4 × 3 × 2 × 1 = 24. Of the
    patterns, { $tally }.
fillings-tally = { $blocks } have { $fillings }
fillings-most = Put signs in a 2x3 block so that it has as many linear extensions as you can get. What would you try for 3x3?
fillings-most-answer =
    The fewer cells can be compared, the more ways there are. So make a chessboard of minimal cells (shaded) and
    maximal cells: no chain then has more than two cells. That gives { $small } linear extensions for 2x2,
    { $medium } for 2x3 and { $large } for 3x3, and a count of every block shows that none has more.

## Subtraction

topic-subtraction = Differences
goal-subtraction = Find a difference, and find the numbers that have one.
subtraction-rule =
    The cells hold numbers from 1 to { $size }. The number between two cells is their difference: the greater
    minus the smaller. The greater may be on either side.
subtraction-find = Find the difference
subtraction-blank = { "\u000A" }____ − ____ = ____
subtraction-complete = What can go in the empty cell?
subtraction-both-ways = Count up and count down. Sometimes both give an answer.
subtraction-partners = { $count ->
        [one] { $low }
       *[other] { $low } or { $high }
    }
subtraction-pairs = List every pair
subtraction-list = Which pairs have a difference of { $difference }?
subtraction-listed = A difference of { $difference }: { $pairs }.
subtraction-slip = A friend counted { $counted } and wrote the difference { $high }. What went wrong?
subtraction-slip-answer = Count the jumps from { $low } to { $high }, not the numbers: { $high } − { $low } = { $difference }.

## The table of combinations

topic-combinations = Cage combinations, 1 to { $size }
combinations-reading = How to read it
combinations-how =
    Find the number of cells, and then the sum. Each group is one way to make it from different digits: 13
    stands for 1 + 3. A ★ marks a sum with only one way. All { $size } digits together make { $total }.
combinations-cells = { $count } cells
