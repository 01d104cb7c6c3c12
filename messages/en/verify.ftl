## Why a saved explanation does not pass the check

fact-cell-outside = { $cell } is outside the grid
fact-digit-outside = a { $size }x{ $size } grid has no digit { $digit }
fact-house-missing = the grid has no house { $house }
fact-constraint-missing = the puzzle has no constraint { $index }
