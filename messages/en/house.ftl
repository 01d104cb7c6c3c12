## A publisher's own scale: what it was learnt from

house-learnt = Learnt from { $puzzles } puzzles, with "{ $column }" read as { $kind ->
        [labels] labels
        [minutes] times (a bare number is minutes)
       *[seconds] times (a bare number is seconds)
    }.
house-left-out = Left out: { $counts }.
house-blank = { $count } with nothing in that column
house-ungraded = { $count } without a whole grade
house-unusable = { $count } whose entry could not be used

## The scale

house-labels = The scale, easiest first. A puzzle gets the first label whose limits it keeps
house-limits = limits
house-max-effort = effort up to { $most }
house-max-rating = rating up to { $most }
house-max-blanks = up to { $most } empty cells
house-the-rest = all the rest
house-times = The scale, for three of these puzzles
house-quick = a quick one
house-middling = a middling one
house-slow = a slow one
house-effort = effort { $effort }

## Its accuracy

house-accuracy = Accuracy on puzzles that it was not learnt from ({ $folds }-fold cross-validation)
house-interval = (95% interval { $low } to { $high })
house-right = the right label
house-baseline-label = baseline: always "{ $label }"
house-within-one = the right label or the next
house-confusion = Your label (rows), and the one that it gave (columns)
house-error = median error
house-baseline-error = baseline: one time for all
house-correlation = rank correlation
house-inside = times inside its minutes
house-inside-built-in = times inside the usual minutes

## Cautions, and what cannot be learnt

house-no-better = the scale is not clearly better than the baseline; it needs more puzzles, or the column follows
    something that whydoku does not measure
house-mixed-sizes = the grids are of several sizes, and effort grows with the size; a scale for each size may do better
house-odd-unit = these times are far from what people take, so check their unit; a spreadsheet takes 5:30 for
    five and a half hours
house-rare-labels = these labels are left out, since each has fewer than { $least } puzzles: { $labels }
house-not-times = these entries are left out, since they are not times such as 312, 5:12 or 1:05:12: { $cells }
house-too-few = a scale needs at least { $least } sound puzzles with a label or a time under "{ $column }", and
    this has { $found }
house-one-label = every puzzle has { $label } under "{ $column }"; a scale needs at least two labels
house-few-labels = a scale needs two labels with { $least } puzzles or more each, and "{ $column }" does not have them
house-many-labels = "{ $column }" has { $count } different labels, and a scale can have { $most }; is it the right column?
house-one-time = every puzzle has the same time under "{ $column }", so there is nothing to learn
