## For a maths circle: partial orders

topic-orders = Partial orders
goal-orders = Tell which cells of a block can be compared, and learn what a partial order is.
orders-term =
    Write a > b when a path of signs leads down from a to b. If a > b and b > c, then a > c; and in a block that can
    be filled, a > a never holds. A relation with these two properties is a partial order.
orders-term-comparable =
    Two cells are comparable if one is greater than the other in this order. Cells that are all comparable make a
    chain. An order that is one chain is a total order.
orders-task = Can they be compared?
orders-which = Which is greater, { $a } or { $b }? Give a chain, or show by two fillings that either can be.
orders-comparable = { $chain } is a chain, so { $high } is greater than { $low } in every filling.
orders-incomparable =
    No chain joins { $a } and { $b }, so they are not comparable. Here { $a } is greater. In the filling { $other },
    row by row, { $b } is.
orders-bound-task = How small, and how large?
orders-bound = What is the least that { $cell } can be? What is the most?
orders-bounds =
    Cells below it in the order: { $below }. Cells above it: { $above }. So it is at least { $below } + 1 =
    { $least }, and at most { $count } − { $above } = { $most }.
orders-slip = A friend says: “No sign stands between { $a } and { $b }, so either can be greater.” Why is that wrong?
orders-why = The numbers in a filled block are totally ordered. Why do its signs make only a partial order?
orders-because =
    Signs compare only neighbours, so they forget part of the total order. Chains win some of it back. Two cells
    that no chain joins stay incomparable, and that is why one block can have several fillings.
orders-divisors =
    Among 1, 2, 3, 4, 6 and 12, put a above b when a is a larger multiple of b. Is that a partial order? Which pairs
    are not comparable? Find a 2x3 block whose signs make the same order.
orders-divisors-answer =
    It is: a multiple of a multiple is a multiple, and no number is larger than itself. The pairs 2 and 3, 3 and 4,
    and 4 and 6 are not comparable. Write 1, 2, 4 in the top row and 3, 6, 12 under them: every sign then opens to the
    right or downwards.

## Counting the 4x4 puzzles

topic-shidoku = How many puzzles are there?
goal-shidoku = Count all the Greater Than puzzles on a 4x4 grid, as Burgers, Smith and Varga did.
shidoku-term =
    A Shidoku is a 4x4 Sudoku. Fill one in, put a sign between all neighbours inside each 2x2 block, and rub out the
    numbers. What is left is a Greater Than puzzle only if it has just one solution.
shidoku-classes =
    Turning or reflecting a block does not change its number of linear extensions. That sorts the 2x2 blocks into
    three classes, and the number diagonally opposite the 1 tells them apart.
shidoku-class = Class { $class }: 1 is opposite { $opposite }. Linear extensions: { $count }.
shidoku-class-task = Which class is it?
shidoku-solve-task = Is it a puzzle?
shidoku-solve = Name the class of each block. Then find every solution.
shidoku-solutions = Classes { $classes }. { $count ->
        [1] One solution: a puzzle.
       *[other] { $count } solutions, of which this is one: not a puzzle.
    }
shidoku-why = A grid has only blocks of class II. Why can its signs never settle it? What about class III?
shidoku-because =
    In class II the 2 and the 3 are diagonally opposite, so no sign compares them. Swap every 2 with every 3: the
    grid is still a Shidoku, and no sign changes. That makes two solutions. In class III you can swap 1 with 2, or 3
    with 4, or both, which makes four.
shidoku-slip = A friend says: “Every filled grid has its signs, so there are as many puzzles as grids.” Why is that wrong?
shidoku-slip-answer = Two grids can have the same signs. Those signs then have more than one solution, and are no puzzle at all.
shidoku-grids = How many filled Shidoku grids are there? First count those whose top left block reads 1, 2, 3, 4.
shidoku-grids-answer =
    The top right block can then be filled in 4 ways, and so can the bottom left. Of those 16, { $fixed } let the
    last block be filled. The first block can be written in 24 ways, so there are 24 × { $fixed } = { $grids } grids.
shidoku-puzzles =
    How many Greater Than Shidoku puzzles are there? Sort the grids by the classes of their blocks, and take away
    those that their signs do not settle.
shidoku-type = { $grids } of type ({ $classes })
shidoku-puzzles-answer =
    A block's class depends only on which digits are diagonally opposite. Of the { $fixed } grids just counted,
    { $alike } have the same opposite pairs in all four blocks. Of the 24 ways to rename the digits of such a grid, 8
    make its blocks all class I, 8 class II and 8 class III. So the signs do not settle these: { $several }. A check
    of the other grids, as in the paper, shows that their signs do settle them: { $unique }. So there are { $grids } −
    { $shared } = { $puzzles } puzzles.

## The pairs that a difference allows

topic-pairs = Which pairs fit?
goal-pairs = Find every pair of digits with a given difference, and use large differences to pin cells down.
pairs-term =
    A strip is part of one row, so its cells hold different digits from 1 to 9. A number between two cells is their
    difference. It does not say which side is greater.
pairs-example = A difference of 7 allows only the pairs 1 and 8, and 2 and 9, each either way round.
pairs-task = Find the pattern
pairs-count = How many pairs have a difference of 6? Of 2? Of d?
pairs-counted = 3, 7 and 9 − d. The smaller digit can be anything from 1 to 9 − d, and it settles the greater.
pairs-middle = Which digits can never stand beside a difference of 5? Of 7? Of d?
pairs-middle-answer =
    Beside 5, the digit 5; beside 7, the digits 3 to 7. A digit needs a partner d above or d below, so those from
    10 − d to d have none. A difference under 5 rules out nothing.
strip-task = Fill the strip in every way
strip-fill = Find all the ways, or show that there is none.
strip-ways = { $count ->
        [0] None. The middle digit would need a partner on each side, above and below, and 1 to 9 is too short for that.
        [1] Just one: { $ways }.
       *[other] There are { $count }: { $ways }.
    }
pairs-slip = A friend says: “Both differences are 5, so this is right.” Why is it wrong? Can it be put right?
pairs-slip-answer =
    A row cannot have 2 twice. So one end must be 5 above the middle and the other 5 below, which puts them 10
    apart. The strip cannot be filled.
pairs-mirror = Take a solved grid and change every digit d to 10 − d. What happens to the differences? What follows for a puzzle?
pairs-mirror-answer =
    Nothing happens: (10 − a) − (10 − b) = b − a. The new grid is a Sudoku too, so differences alone always leave at
    least two solutions. A puzzle needs a given digit other than 5, or a mark that says which side is greater.
pairs-row = Fill a whole row so that its differences, from the left, are 8, 7, 6, 5, 4, 3, 2 and 1. Show that you have every way.
pairs-row-answer =
    { $ways }. The 8 needs 1 and 9. From either of them, each next difference leads to just one digit that is not
    yet used. The two rows are mirror images: d and 10 − d.

## Duplex Difference

topic-duplex = Duplex Difference
goal-duplex = Read the marks of Henry Kwok's Duplex Difference Sudoku, and argue from the pairs that they allow.
duplex-term =
    A Duplex Difference Sudoku needs no given digits. A number between two cells is their difference, and a 1 also has
    a sign, which opens towards the greater cell. A strip is part of one row, so no digit repeats in it.
duplex-down = The left is 1 more
duplex-up = The left is 1 less
duplex-plain = Either may be greater
argue-heading = A pair argument
argue-term =
    Two marks in one row compete for the same nine digits. List the pairs for each, and keep only those that can go
    together. A digit that every choice uses is then in one of these four cells, and nowhere else in the row.
argue-task = Argue from the pairs
argue-ask = Which pairs can go together? Which digits must be in these four cells?
argue-pairs = The mark { $first } allows { $left }. The mark { $second } allows { $right }.
argue-answer = { $count ->
        [0] Every choice repeats a digit, so no row has these two marks apart: they would have to share a cell.
       *[other] Together: { $together }. The rest of the row cannot have { $taken }.
    }
duplex-slip = A friend has filled this strip. Which mark is broken? Change one digit to put it right.
duplex-slip-answer = The sign opens to the left, so the left cell is 1 more than the 4, not 1 less. It is 5.
duplex-why = Differences alone always leave a solution and its mirror image. Why is one signed 1 enough to choose?
duplex-because =
    The second solution comes from changing every d to 10 − d. That keeps each difference, but turns each sign
    round. So only one of the two grids obeys the sign.
duplex-four = A row has four marks that share no cell, and all show the same difference. Which differences are possible?
duplex-four-answer =
    1, 2, 4 and 5. Join the digits that are d apart, to make runs. For 3 the runs are 1–4–7, 2–5–8 and 3–6–9, and
    each gives only one pair. For 4 they are 1–5–9, 2–6, 3–7 and 4–8, which give four. From 6 up there are only three
    pairs or fewer.
