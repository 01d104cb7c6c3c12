## Blocks of one shape

census-blocks = Blocks of { $shape } cells
census-patterns = patterns of signs
census-acyclic = without a cycle, so able to be filled
census-one-filling = with exactly one filling
census-most-fillings = most fillings of one block
census-with-most = blocks with that many
census-cycles = possible cycles
census-classes = classes under reflection
census-of-size = of size { $size }
census-class = class
census-class-size = blocks
census-fillings = fillings
census-example = one of them
census-shape = a census takes blocks of 2 to { $most } cells, and { $shape } is not one
census-shape-expected = write it as rows x columns, such as 2x3

## Grids of 4x4

census-shidoku = Grids of 4x4 cells
census-latin-squares = Latin squares
census-grids = Sudoku grids
census-first-box-fixed = with the first box fixed
census-fewest-clues = fewest clues for one solution
census-fewest-clue-puzzles = puzzles with that many
census-greater-than = Greater Than puzzles
census-board-classes = classes of its blocks
census-board-grids = grids
census-board-solutions = solutions of its signs

## One block

census-minimal = Minimal cells: { $count ->
        [0] none
       *[other] { $cells }
    }
census-maximal = Maximal cells: { $count ->
        [0] none
       *[other] { $cells }
    }
census-fillings-of-block = Fillings: { $count }
census-cycle = The signs form a cycle: { $cells }.
census-hasse = Hasse diagram, from the top:
census-hasse-title = Hasse diagram of the block { $signs }
census-no-hasse = So it has no Hasse diagram.
census-not-a-sign = a block has only the signs < > ^ v and dots, and this has '{ $character }'
census-no-signs = the block has no signs; write a 2x3 block like '></v^v/<>'
census-line-length = line { $number } of the block should have { $wanted } of the signs, and has { $found }
census-block-too-large = a { $rows }x{ $columns } block is too large; the limit is { $most } cells
