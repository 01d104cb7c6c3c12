## The large patterns of the hardest puzzles

technique-fireworks = Fireworks
    .idea = A row and a column cross in a box. If a digit has just one place outside the box in each, it is in one of those two or at the crossing. Three such digits fill all three cells.
fireworks =
    .look = Outside { $box }, { $digits } can only go in { $in-row } in { $row }, and only in { $in-column } in { $column }.
    .why = If one of them is in neither cell, both lines have it inside the box, which has only one. So it is where they cross, in { $crossing }. The three { symbol }s fill those three cells, and leave no room for another.
    .expert = { $digits } in { $crossing },{ $in-row },{ $in-column }

slots-of = { $digits } in { $house }
    .expert = { $digits }{ $house }
slots-fill = Every candidate of those cells is one of these: { $slots }.{ line }That is { $cells-count } { symbol }s, and each can fill only one of the { $cells-count } cells. So all are needed there, and no other cell of their row, column or box can have them.

technique-sk-loop = SK Loop
    .idea = Pairs of cells form a ring through four boxes, two rows and two columns. When the ring's houses can supply it just as many digits as it has cells, they all must.
sk-loop =
    .look = These { $cells-count } cells form a ring through four boxes: { $cells }.{ line }
    .why = { slots-fill }
    .expert = { $cells-count } cells { $cells }, links { $slots }

technique-multi-sector-locked-set = Multi-Sector Locked Set
    .idea = A naked set that spans several rows and columns. When those lines can supply the cells where they cross just as many digits as there are cells, they all must.
msls =
    .look = Take these { $cells-count } cells, where some rows and columns cross: { $cells }.{ line }
    .why = { slots-fill }
    .expert = { sk-loop.expert }

technique-junior-exocet = Junior Exocet
    .idea = Two base cells in a box have three or four candidates. When three crossing lines leave each of those too few places elsewhere, two target cells must repeat the two digits of the base.
junior-exocet =
    .look = The base cells (A), { $base }, can only be { $digits }. Look at { $crosses }, and at the targets (B), { $targets }.{ line }
    .why = Outside { $band }, those three lines have { $covers }.{ line }So each of these { symbol }s is there at most twice, and one of the three lines has it inside { $band }.{ line }If a base cell holds it, the only places left there are the targets. So the targets hold the same two { symbol }s as the base.
    .expert = { $digits }, base { $base }, targets { $targets }, cross lines { $crosses }
exocet-cover = { $digit } only in { $houses }
