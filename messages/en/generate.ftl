## Why no puzzle can meet a request

generate-shidoku-level = singles solve every classic 4x4, so none is { $level }; ask for mild, or a larger size
generate-signs-level = no { $kind } 4x4 with all its signs is { $level }; ask for a larger size, or fewer marks
generate-wrong-marks = a { $kind } puzzle has none of the marks that { $id } works on; these kinds do: { $kinds }
generate-pattern-too-large = no { $size }x{ $size } puzzle needs { $id }: below { $least }x{ $least }, a smaller pattern always does the same work
generate-shidoku-technique = hidden singles solve every classic 4x4, so none needs { $id }; ask for a larger size
generate-never-needed = no puzzle needs { $id }: crossing out by pairs, taught before it, leaves a hidden single
generate-needs-boxes = { $id } works on boxes, and a { $kind } puzzle has none
generate-other-level = { $id } is a technique of the level { $own }, so a puzzle that just needs it is not { $level }
generate-reversible = with no givens, reversing the digits gives a { $kind } puzzle a second solution; the kind duplex needs none
generate-few-givens = a { $kind } { $size }x{ $size } puzzle with fewer than { $fewest } givens has several solutions
generate-many-givens = { $givens } givens leave nothing to solve in a { $size }x{ $size } grid
generate-asymmetric-givens = { $givens } givens cannot have this symmetry in a { $size }x{ $size } grid
generate-no-grid = no { $size }x{ $size } grid obeys the rule { $kind }; ask for a larger size
generate-no-marks = a { $kind } puzzle has no marks
generate-mark-count = a { $kind } { $size }x{ $size } puzzle has room for 1 to { $most } marks, not { $marks }
generate-size = { $name } puzzles are made from 4x4 to { $largest }x{ $largest }, not { $size }x{ $size }
generate-no-boxes = a { $name } puzzle has no boxes to shape
generate-thin-box = a box needs at least two rows and two columns
generate-prime-size = no boxes fit a { $size }x{ $size } grid; ask for another size, a futoshiki, or a jigsaw up to 9x9

## Why a run falls short

generate-only-repeats = further tries gave only the same puzzles in disguise
generate-none-found = thousands of tries found no such puzzle, so there may be none; try another size or level
generate-rare = puzzles that need { $id } are rare, so the search may take minutes or find none
generate-too-few = { $made ->
        [0] no such puzzle was found; try another level or size
       *[other] only { $made } different puzzles of this kind were found; ask for fewer
    }
