## A picture that cannot be read

photo-other-kind = this is not a JPEG, PNG or WebP picture; save it as one of those, or take a screenshot of it
photo-damaged = this picture is damaged, or of a kind that cannot be decoded: { $cause }
photo-too-large = this picture has { $width } by { $height } pixels; the limit is { $limit } million
photo-file-too-large = this picture is larger than the limit of { $limit } MB
photo-too-small = this picture has { $width } by { $height } pixels, which is too small to hold a grid
photo-no-grid = no 9x9, 6x6 or 4x4 Sudoku was found in this picture; show the whole grid, sharp and from above
photo-no-digits = the grid in this picture has too few digits that can be read; if it has lines or shapes,
    type the puzzle
photo-other-size = the grid in this picture is cut off, or is not 9x9, 6x6 or 4x4
photo-needs-rules = this picture seems to have { $what }, which whydoku cannot read from a picture; the digits
    alone do not have exactly one solution, so type the puzzle

## What was read

photo-givens = the givens read from the picture:{ $grid }
photo-entries = with the player's entries:{ $grid }
photo-marks = the pencil marks: { $marks }
about-position = the position: { $text }

## What was not

photo-other-grids = the picture has more than one grid, and the largest was read; crop it to choose another
photo-rules-not-used = the picture seems to have { $what }, which whydoku has not read; it has left out any pencil
    marks too
photo-not-one-solution = these givens do not have exactly one solution, so some may be misread, or a rule
    may be missing; compare them with the picture
photo-handwriting-left-out = the handwriting in { $cells } could not be read, and is left out
photo-check = check { $cells }: { $reason }
photo-doubt-unclear = hard to read
photo-doubt-corrected = read so that the puzzle has one solution
photo-doubt-given-or-entry = could be a given or an entry
photo-doubt-handwriting = the handwriting may be misread
photo-doubt-marks = the pencil marks are hard to read
photo-doubt-cut-off = partly outside the picture
photo-cages = cages
photo-signs = signs or dots between cells
photo-lines = lines or shapes in cells
photo-regions = irregular regions
