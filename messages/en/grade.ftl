## Levels. Any other name is the user's own.

level-name = { $level ->
        [starter] starter
        [easy] easy
        [mild] mild
        [difficult] difficult
        [fiendish] fiendish
        [extreme] extreme
        [none] none
       *[other] { $level }
    }

## A row of grades

grade-column = { $column ->
        [id] id
        [stars] stars
        [minutes] minutes
        [rating] rating
        [pearl] pearl
        [diamond] diamond
        [effort] effort
        [level] level
       *[hardest] hardest
    }
grade-trouble = { $has_bound ->
        [1] a lower bound:{" "}
       *[0] {""}
    }{ $status ->
        [no-solution] the puzzle has no solution
        [multiple-solutions] the puzzle has more than one solution
        [timed-out] the time limit came first
       *[stuck] the allowed techniques do not solve it
    }
row-duplicate = the same as { $value }
row-same-solution = the solution of { $value } in disguise
row-better-label = its label should be { $value }

## The report on one puzzle

report-heading = Puzzle { $id }: { $level }
report-starred = Puzzle { $id }: { $stars }  { $headline }
report-no-grade = Puzzle { $id }: no grade, since { $trouble }{ $is_faulty ->
        [1] ; `whydoku explain` shows why.
       *[0] .
    }
report-no-level = none of these levels
report-bound = This is { $trouble }.
report-figure = { $is_bound ->
        [1] at least { $value }
       *[0] { $value }
    }
report-level = Level    { $level }
report-rating = Rating   { $rating } (pearl { $pearl }, diamond { $diamond })
report-effort = Effort   { $effort }
report-hardest = Hardest  { $step }, on the way to digit { $digit } of { $blanks }
report-at-cell = { $name } at { $cell }
report-uncharted = The steps from digit { $digit } on are too hard to chart{ $is_bound ->
        [1] .
       *[0] ; `whydoku explain --pipeline se` shows them.
    }
report-out-of-time = The time limit came before digit { $digit } was charted.
report-no-bottleneck = No bottleneck: there are always several ways forward.
report-bottlenecks = Bottlenecks
report-bottleneck = digit { $digit } { $is_dry ->
        [1] no single,{" "}
       *[0] {""}
    }{ $open ->
        [one] one way
       *[other] { $open } ways
    } forward: { $name } ({ $rating }) at { $cell }
report-techniques = Techniques, with the digits that each placed or the times that it was needed
report-unavoidable = cannot be avoided without a harder step
report-rating-needed = By the techniques that the rating counts, it takes a step of { $rating }.
report-all-avoidable = No one of these is needed: the others, or the walk-through, find a way round it.

## The chart

chart-title = Open steps before each digit
chart-of-puzzle = { chart-title } of puzzle { $id }
chart-key = (! no single)
chart-axis = digit placed
chart-no-single = no single is open
chart-cut-short = not charted from digit { $digit } on

## A collection

collection-counts = Puzzles: { $puzzles }. Graded: { $graded }. Faulty or unreadable: { $faulty }.{ $lower_bounds ->
        [0] {""}
       *[other] {" "}Graded with a lower bound only: { $lower_bounds }.
    }
heading-stars = Stars
heading-level = Level
heading-label = Label
heading-technique-used = Technique used
heading-solved-by = Solved by
heading-puzzles = puzzles
heading-share = share
heading-rating = rating
heading-mean-effort = mean effort
rating-range = { $low } to { $high }
collection-duplicates = Duplicates in disguise: { $count }
collection-same-solutions = Other puzzles that share a solution in disguise: { $count }
collection-mislabelled = Labels that disagree with the grade: { $count }
is-same-as = { $id } is the same as { $first }
has-solution-of = { $id } has the solution of { $first }
is-mislabelled = { $id } is labelled { $label }, and grades as { $better }
set-missing-candidates = unique missing candidates alone
set-naked-singles = naked singles alone
set-hidden-singles = hidden singles alone
set-singles = all singles
set-marks = + signs and marks
set-locked-candidates = + locked candidates
set-pairs = + pairs
set-subsets = + triples and quads
set-fish = + X-Wing, Swordfish and Jellyfish
set-wings = + XY-Wing and XYZ-Wing

## A file of levels

levels-none = it has no [[level]] and no [time]
levels-bad-time = in [time], effort and the seconds must be above 0, low-seconds at most high-seconds, and power from 0 to 10
levels-same-name = two levels are called "{ $name }"
levels-in-level = level "{ $name }": { $cause }

## Fitting the effort model

fit-too-few = a fit needs { $least } sound puzzles with a time in { $column }; there are { $found }
fit-found = Fitted:   { $habits }, seconds { $prices }, range { $spread }
fit-built-in = Built in: { $habits }, seconds { $prices }, range { $spread }
fit-correlation = Rank correlation with { $column }, over { $count } puzzles, and its 95% interval
fit-inside = Times that lie inside the minutes
fit-minutes-cross-validated = minutes, cross-validated
fit-minutes-as-built-in = minutes, as built in
fit-stars-cross-validated = stars, cross-validated
fit-stars-as-built-in = stars, as built in
fit-cross-validated = effort, cross-validated
fit-as-built-in = effort, as built in
fit-level = level
fit-rating = rating
fit-fewer-clues = fewer clues

## The answer alone

solutions-none = no solution
solutions-none-clash = no solution: the givens in { $first } and { $second } clash
solutions-several = several solutions, such as { $first } and { $second }
solutions-timed-out = the time limit came first
solutions-has = The puzzle has { $what }.
solutions-only = This is the only solution.
solutions-differ = The puzzle has several solutions. These two differ in { $count } cells: { $cells }
solutions-unknown = The time limit came before the answer.
