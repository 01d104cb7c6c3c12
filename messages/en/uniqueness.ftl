## Unique loops and the bivalue universal grave. The "roof" is the cells with further candidates.

one-roof =
    .settles = { $one-cell ->
        [0] {""}
       *[other] yes
    }

technique-unique-loop = Unique Loop
    .idea = If a ring of cells, two in each of their rows, columns and boxes, held only the same two digits, the two could be swapped for a second solution. The puzzle has one solution, so some cell of the ring holds another digit.
unique-loop =
    .terms = sees
    .settles = { one-roof.settles }
    .look = { $cells } all have the candidates { $pair }, and each of their rows, columns and boxes holds two of them.
    .why = If they held only { $pair }, the two could be swapped and the puzzle would have two solutions. It has one. { $ending }
    .expert = { $pair } in { $cells }, { $ending }

technique-bug-plus-one = BUG+1
    .idea = If every empty cell had two candidates, and every digit two places in each row, column and box, the solutions would come in pairs. When one cell alone breaks that pattern, it holds the digit that breaks it.
technique-bug = Bivalue Universal Grave
    .idea = If every empty cell had two candidates, and every digit two places in each row, column and box, the solutions would come in pairs. So one of the candidates beyond that pattern is true.
bug =
    .terms = sees
    .settles = { one-roof.settles }
    .look = Every empty cell has just two candidates, except { $roof }.
    .why = Set aside { $extras }. Then every cell would have two candidates and every digit two places in each row, column and box. Such a grid never has exactly one solution, and this puzzle does. { $ending }
    .expert = extra { $extras }, { $ending }
digit-in-cells = the { $digits } in { $cells }
    .expert = ({ $digits }){ $cells }

roof-one-cell = So { $roof } must be { $extras }.
    .expert = type 1
roof-one-digit = So one of { $roof } must be { $extras }, and no cell that sees them all can be.
    .expert = type 2
roof-locked = So one of { $roof } must be { $extras }. The other must be { $locked }, which has no other place in { $house }.
    .expert = type 4, { $locked } locked in { $house }
roof-naked = So one of { $roof } must be { $extras }. Together with { $others }, that cell uses up { $digits } in { $house }.
    .expert = type 3, naked { $digits } with { $others }
roof-hidden = So at most one of { $roof } is { $either }. In { $house }, { $digits } have no other places but { $others }, so they need all of those.
    .expert = type 3, hidden { $digits } with { $others }
