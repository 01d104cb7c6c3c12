## Singles

technique-unique-missing-candidate = Unique Missing Candidate
    .expert = Full House
    .idea = When a row, column or box has one empty cell left, it takes the one { symbol } that is missing.
last-cell =
    .look = { $house } has one empty cell left.
    .why = The only { symbol } missing from it is { $digit }.
    .child-look = Look at { $house }. It has one empty space. Which { symbol.simple } is missing?
    .child-why = Every { $house-kind } has one of each, and this one has no { $digit } yet.
    .expert = { $house }

technique-hidden-single = Hidden Single
    .idea = Every { symbol } goes somewhere in each row, column and box. When only one cell there can take it, it goes in that cell.
hidden-single =
    .look = Where can { $digit } go in { $house }?
    .why = { $blocked-lost-count ->
        [0] { $blocked-by-count ->
            [0] Only one cell there is empty.
            [one] The { $digit } in { $blocked-by } rules out every empty cell but { $cell }.
           *[other] The { $digit }s in { $blocked-by } rule out every empty cell but { $cell }.
        }
       *[other] { $blocked } That leaves only { $cell }.
    }
    .child-look = Look at { $house }. Where can { $digit } go?
    .child-why = No row, column or box can have { $digit } twice. { $blocked } One space is left.
    .expert = { $digit } in { $house }

technique-naked-single = Naked Single
    .idea = When every { symbol } but one is ruled out of a cell, the cell takes the { symbol } that is left.
naked-single =
    .look = Which { symbol }s can still go in { $cell }?
    .why = { $excluded } Only { $digit } is left.
    .child-look = Look at the marked space. Which { symbol.simple } can go there?
    .child-why = { $excluded } Only { $digit } is left.
    .expert = { $cell }

## Locked candidates

technique-pointing = Pointing
    .idea = When a { symbol }'s places in a box all lie in one line, it is in that line inside the box, and so nowhere else in the line.
technique-claiming = Claiming
    .idea = When a { symbol }'s places in a line all lie in one box, it is in that box on the line, and so nowhere else in the box.
locked =
    .look = In { $base }, { $locked } can only go in { $places }.
    .why = { $places-count ->
        [2] Both
       *[other] All of these
    } are in { $cover }, so the { $locked } of that { $cover-kind } is one of them.
    .child-look = Look at { $base }. Where can { $locked } go? Only in the ringed spaces.
    .child-why = They are all in { $cover } too. One of them must be { $locked }, so no other space in that { $cover-kind } can be.
    .expert = { $locked } in { $base } is locked in { $cover }

technique-direct-pointing = Direct Pointing
    .idea = Pointing that at once leaves the { symbol } one place in another box.
technique-direct-claiming = Direct Claiming
    .idea = Claiming that at once leaves the { symbol } one place in another line.
direct-locked =
    .look = In { $base }, { $locked } can only go in { $places }. Where does that leave it in { $house }?
    .why = Those cells are in { $cover }, so no other cell of that { $cover-kind } is { $locked }. In { $house } that leaves only { $cell }.
    .expert = { $locked } in { $base } is locked in { $cover }, leaving one place in { $house }

## Subsets

technique-naked-pair = Naked Pair
    .idea = When two cells of a row, column or box have the same two candidates and no others, they use both up.
technique-naked-triple = Naked Triple
    .idea = When three cells of a row, column or box have only three candidates between them, they use all three up.
technique-naked-quad = Naked Quad
    .idea = When four cells of a row, column or box have only four candidates between them, they use all four up.
naked-subset =
    .look = In { $house }, { $cells } can only be { $choice }.
    .why = They need a different { symbol } each, so they take { $digits }, and no other cell of the { $house-kind } can.
    .child-look = Look at { $house }. What can go in { $cells }? Only { $choice }.
    .child-why = They need one each, so they use up { $digits }. No other space in the { $house-kind } can have those.
    .expert = { $digits } in { $cells } ({ $house })

technique-hidden-pair = Hidden Pair
    .idea = When two { symbol }s have only the same two cells left in a row, column or box, those cells have no room for anything else.
technique-hidden-triple = Hidden Triple
    .idea = When three { symbol }s have only three cells left between them in a row, column or box, those cells have no room for anything else.
technique-hidden-quad = Hidden Quad
    .idea = When four { symbol }s have only four cells left between them in a row, column or box, those cells have no room for anything else.
hidden-subset =
    .look = In { $house }, the { symbol }s { $digits } can only go in { $cells }.
    .why = They need a cell each, so they fill those cells and leave no room for another.
    .child-look = Look at { $house }. Where can { $digits } go? Only in { $cells }.
    .child-why = They need one space each, so they fill those spaces. Nothing else fits there.
    .expert = { $digits } in { $cells } ({ $house })

technique-direct-hidden-pair = Direct Hidden Pair
    .idea = A hidden pair that at once leaves another { symbol } one place in the same row, column or box.
technique-direct-hidden-triple = Direct Hidden Triple
    .idea = A hidden triple that at once leaves another { symbol } one place in the same row, column or box.
direct-hidden =
    .look = In { $house }, the { symbol }s { $digits } can only go in { $cells }.
    .why = They fill those cells, which leaves { $digit } one place in the { $house-kind }.
    .expert = { $digits } in { $cells }, leaving one place in { $house }

## Fish

technique-x-wing = X-Wing
    .idea = When a { symbol }'s places in two rows lie in the same two columns, those rows supply it to both columns. It also works with rows and columns swapped.
technique-swordfish = Swordfish
    .idea = When a { symbol }'s places in three rows lie within three columns, those rows supply it to all three columns. It also works with rows and columns swapped.
technique-jellyfish = Jellyfish
    .idea = When a { symbol }'s places in four rows lie within four columns, those rows supply it to all four columns. It also works with rows and columns swapped.
fish =
    .look = In { $bases }, { $fish } can only go in { $covers }.
    .why = Each of these { $bases-kind }s needs its { $fish }, and no two can share a { $covers-kind }. So they supply the { $fish } of each of those { $covers-kind }s, which can have no other.
    .child-look = Look at the { $bases-count } outlined { $bases-kind }s. Where can { $fish } go? Only in the ringed spaces.
    .child-why = The rings lie in just { $covers-count } { $covers-kind }s, so each of those gets its { $fish } from a ring. It cannot have a second.
    .expert = { $fish } in { $bases } / { $covers }

## Wings

technique-xy-wing = XY-Wing
    .idea = A cell with two candidates sees two more such cells. Either choice forces the same { symbol } into one of them.
xy-wing =
    .terms = sees
    .look = { $pivot } is { $x } or { $y }. It sees { $first }, which is { $x } or { $z }, and { $second }, which is { $y } or { $z }.
    .why = If { $pivot } is { $x }, { $first } is { $z }. If it is { $y }, { $second } is { $z }. Either way, a cell that sees both { $first } and { $second } cannot be { $z }.
    .expert = { $x }{ $y } in { $pivot }, { $x }{ $z } in { $first }, { $y }{ $z } in { $second }

technique-xyz-wing = XYZ-Wing
    .idea = A cell with three candidates sees two cells with two of them each. Every choice puts the { symbol } that they share in one of the three cells.
xyz-wing =
    .terms = sees
    .look = { $pivot } is { $x }, { $y } or { $z }. It sees { $first }, which is { $x } or { $z }, and { $second }, which is { $y } or { $z }.
    .why = If { $pivot } is { $x }, { $first } is { $z }. If it is { $y }, { $second } is { $z }. Otherwise it is { $z } itself. So a cell that sees all three cannot be { $z }.
    .expert = { $x }{ $y }{ $z } in { $pivot }, { $x }{ $z } in { $first }, { $y }{ $z } in { $second }

## Aligned exclusion

technique-aligned-pair-exclusion = Aligned Pair Exclusion
    .idea = Two cells cannot be filled in a way that takes both candidates of a cell that sees them both.
technique-aligned-triplet-exclusion = Aligned Triplet Exclusion
    .idea = Three cells cannot be filled in a way that takes every candidate of a cell that sees all three.
aligned-exclusion =
    .terms = sees
    .look = Try { $tried } in { $target }, together with each way to fill { $others }.
    .why = { $cases-count ->
        [0] Every way repeats a { symbol }.
       *[other] Every way that repeats no { symbol } takes all the candidates of a cell that sees them: { $cases }.
    }
    .expert = { $target } with { $others }, excluded by { $witnesses }
aligned-case = with { $filling }, nothing is left for { $witness }

## Contradictions

technique-contradiction = Contradiction
    .idea = Facts that cannot all be true show that the puzzle has no solution.
clash =
    .look = { $cells } are both { $twice }, and both are in { $house }.
    .why = A { $house-kind } can have each { symbol } only once, so this is impossible.
    .child-look = Look at { $house }. Can you see { $twice } twice?
    .child-why = A { $house-kind } can have only one of each. So this cannot be right.
    .expert = { $twice } twice in { $house }: { $cells }
sign-cycle =
    .look = The signs go round in a circle: { $cycle-falling }.
    .why = That would make { $first } greater than itself, which is impossible.
    .child-look = Follow the signs round the marked spaces. Where do you end up?
    .child-why = Back at the start, and smaller at every step. A number cannot be smaller than itself!
    .expert = { $cycle-falling }
broken-mark =
    .look = The puzzle says that { $tie }.
    .why = But { $a } can only be { $a-options } and { $b } can only be { $b-options }, so this is impossible.
    .child-look = Look at the two marked spaces. The puzzle says { $tie }. Can that be?
    .child-why = One can only be { $a-options }, and the other only { $b-options }. So this cannot be right.
    .expert = { $tie }, but { $a }={ $a-options } and { $b }={ $b-options }
empty-cell =
    .look = Which { symbol }s can still go in { $empty }?
    .why = { $excluded } None is left, so this is impossible.
    .child-look = Look at the marked space. Which { symbol.simple } can go there?
    .child-why = { $excluded } Nothing is left! So this cannot be right.
    .expert = { $empty } has no candidate
homeless-digit =
    .look = Where can { $homeless } go in { $house }?
    .why = { $blocked } No place is left, so this is impossible.
    .child-look = Look at { $house }. Where can { $homeless } go?
    .child-why = { $blocked } No space is left! So this cannot be right.
    .expert = { $homeless } has no place in { $house }
