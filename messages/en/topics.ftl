## Lessons that are not about one technique

topic-revision = Putting it together
goal-revision = Choose the right step yourself, and finish whole puzzles.

## One block of signs

block-rule =
    A block of n cells takes each number from 1 to n once. A sign opens towards the greater cell and points at
    the smaller. r1c2 is the cell in row 1 and column 2.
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

topic-hasse = Hasse diagrams
goal-hasse = Draw the order that a block's signs make.
hasse-term =
    A Hasse diagram draws each cell above the cells that are smaller, with a line for each sign. It leaves out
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

topic-fillings = Counting fillings
goal-fillings = Count the ways to fill a block, without missing any.
fillings-term = A filling is one way to write in the numbers so that every sign is true.
fillings-method =
    The 1 goes in a minimal cell. Try each in turn; then do the same for the 2 among the cells that are left.
    Here the 1 has two places and the 2 takes the other. The 3 has two places too, which makes four fillings.
fillings-task = Count the fillings
fillings-list = List them row by row. How many are there?
fillings-listed = Fillings: { $count }. Row by row: { $list }.
fillings-why = A 2x2 block can have 16 patterns of signs. What do their numbers of fillings add up to?
fillings-because =
    Every way to write in 1 to 4 fits exactly one pattern, so the total is 4 × 3 × 2 × 1 = 24. Of the
    patterns, { $tally }.
fillings-tally = { $blocks } have { $fillings }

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
