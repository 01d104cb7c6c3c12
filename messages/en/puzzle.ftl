## Why something is not a well-formed puzzle

size-out-of-range = the size is { $size }; it must be from { $least } to { $most }
wrong-cell-count = the grid has { $count } cells; a { $size }x{ $size } grid has { $cells }
wrong-candidate-count = candidates are listed for { $count } cells; the grid has { $cells }
digit-too-high = { $cell } has { $found }; a { $size }x{ $size } grid has the digits 1 to { $highest }
box-does-not-fit = a box of { $rows } by { $columns } does not fit a { $size }x{ $size } grid, whose boxes have { $size } cells
wrong-region-cover = the regions cover { $count } cells; a { $size }x{ $size } grid has { $cells }
wrong-region-size = the region of { $cell } has { $count } cells; each must have { $size }
not-a-cell = "{ $name }" is not a cell; write it as r5c3 or E3
not-a-house = "{ $name }" is not a house; write it as r5, c3, b4, d1 or x1
not-a-mark = "{ $name }" is not a mark such as difference:1, ratio:2 or sum:10
not-a-digit-to-ask = "{ $name }" is not a digit; ask as in r5c3=4 or r1c2=green
cell-outside-grid = { $cell } is outside the { $size }x{ $size } grid
digit-outside-grid = { $digit } is not a digit of a { $size }x{ $size } grid
unknown-technique = "{ $name }" is not a technique or a family

too-many-constraints = { $count } constraints are more than the limit of { $limit }
too-many-houses = { $count } extra houses are more than the limit of { $limit }
in-constraint = constraints[{ $index }]: { $cause }
cell-named-twice = it names { $cell } twice
thermometer-too-short = a thermometer needs at least two cells
wrong-house-size = a house of a { $size }x{ $size } grid has { $size } cells, and this has { $count }
constraint-without-type = it has no "type"
unknown-constraint = unknown constraint type "{ $name }"; the known ones are { $known }
constraint-needs-two-cells = a "{ $name }" constraint needs 2 cells, and this has { $count }

puzzle-not-an-object = a puzzle in JSON is an object with "size" or "givens"
puzzle-without-size = a puzzle needs "size" or "givens"
bad-puzzle-field = "{ $name }": { $cause }
bad-digit-in-field = "{ $name }": character { $place } is '{ $character }', not a digit or '.'
givens-not-square = "givens" has { $count } cells; a { $size }x{ $size } grid has { $cells }
line-too-short = a line needs at least two cells
sum-without-cells = it has no cells to add up
too-many-to-differ = its { $count } cells must all differ, and a { $size }x{ $size } grid has only { $size } digits
too-many-cells = it has { $count } cells, and the limit is { $most }
wrong-circle-size = an arrow's circle has 1 to { $most } cells, not { $count }
sandwich-not-a-line = a sandwich is on a row or a column, not on { $house }
too-many-wide = the puzzle has { $count } cages, lines and other constraints on three or more cells, and the limit is { $limit }
