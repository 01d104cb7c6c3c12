## Words and clauses that every technique shares.
## A message's value is for a beginner. `.child` and `.expert` replace it in those voices.

list-and = { $rest } and { $last }
    .expert = { $rest },{ $last }
list-or = { $rest } or { $last }
    .expert = { $rest }/{ $last }
list-in-words = { $rest } and { $last }
list-of-clauses = { $rest } and { $last }
    .expert = { $rest },{ $last }
sentence = { $clause }.
line = {"\u000A"}

symbol = { $symbols ->
        [letters] letter
        [colours] colour
        [shapes] shape
       *[digits] digit
    }
    .simple = { $symbols ->
        [letters] letter
        [colours] colour
        [shapes] shape
       *[digits] number
    }

colour-red = red
colour-green = green
colour-blue = blue
colour-yellow = yellow
colour-purple = purple
colour-orange = orange
colour-pink = pink
colour-turquoise = turquoise
colour-white = white
shape-circle = circle
shape-triangle = triangle
shape-square = square
shape-star = star
shape-diamond = diamond
shape-heart = heart
shape-cross = cross
shape-moon = moon
shape-hexagon = hexagon

marked-cells = { $count ->
        [one] the marked space
       *[other] the { $count } marked spaces
    }

# A message gets this word as `$house-kind` with each `$house`.
house-kind = { $kind ->
        [row] row
        [column] column
        [region] region
        [diagonal] diagonal
       *[box] box
    }
house-row = row { $number }
    .child = { $place ->
        [first] the top row
        [last] the bottom row
       *[other] row { $number } from the top
    }
house-column = column { $number }
    .child = { $place ->
        [first] the left column
        [last] the right column
       *[other] column { $number } from the left
    }
house-rows = rows { $numbers }
house-columns = columns { $numbers }
house-box = { $place ->
        [top-left] the top left box
        [top-middle] the top middle box
        [top-right] the top right box
        [middle-left] the middle left box
        [middle-middle] the centre box
        [middle-right] the middle right box
        [bottom-left] the bottom left box
        [bottom-middle] the bottom middle box
        [bottom-right] the bottom right box
       *[other] box { $number }
    }
house-region = region { $number }
    .child = the outlined region
house-extra = extra region { $number }
    .child = the outlined region
house-diagonal = { $place ->
        [first] the diagonal from the top left
       *[other] the diagonal from the top right
    }

## What keeps a digit out of a cell

blocker = { $cell }
blocked-by = { $by-count ->
        [one] The { $digit } in { $by } rules
       *[other] The { $digit }s in { $by } rule
    } out { $cells }.
    .child = { $by-count ->
        [one] The ringed { $digit } blocks
       *[other] The ringed { $digit }s block
    } { $cells-count ->
        [one] one space
       *[other] { $cells-count } spaces
    }.
removed-by = { $steps-count ->
        [0] The pencil marks no longer have { $digits } in { $cells }.
        [one] Step { $steps } removed { $digits } from { $cells }.
       *[other] Steps { $steps } removed { $digits } from { $cells }.
    }
blocked-earlier = { removed-by }
    .child = We crossed { $digits } out of { $cells-count ->
        [one] one space
       *[other] { $cells-count } spaces
    } before.
leans-on = (This builds on { $steps-count ->
        [one] step
       *[other] steps
    } { $steps }.)
house-holds = { $house } has { $digits }
    .child = its { $house-kind } has { $digits }
excluded-earlier = { removed-by }
    .child = We crossed out { $digits } before.

## What the marks between two cells say

tie-greater = { $a } is greater than { $b }
    .child = the sign says which is bigger
    .expert = { $a }>{ $b }
tie-directed = { $a } is { $value } more than { $b }
    .child = the space on the open side of the sign is { $value } more than the other
    .expert = { $a }={ $b }+{ $value }
tie-marked = { $a } and { $b } { $meanings }
    .child = the two neighbours must { $meanings }
    .expert = { $a },{ $b } { $meanings }
tie-unmarked = with no such mark between them, { $a } and { $b } cannot { $meanings }
    .child = the two neighbours have no mark, so they cannot { $meanings }
    .expert = { $a },{ $b } may not { $meanings }

## Results

result-place = So { $cell } is { $digit }.
    .child = So { $digit } goes there!
    .expert = { $cell }={ $digit }
result-remove = Remove { $clauses }.
    .child = So cross out { $digits } where the picture shows.
    .expert = { $clauses }
removal = { $digits } from { $cells }
    .expert = { $cells }<>{ $digits }
result-keep = That leaves { $clauses }.
    .expert = { $clauses }
kept = only { $choice } in { $cells }
    .expert = { $cells }={"{"}{ $digits }{"}"}
result-settle = { $shown ->
        [0] Only { $clauses } { $clauses-count ->
            [one] is left, so place it.
           *[other] are left, so place them.
        }
       *[other] Place { $clauses }.
    }
    .child = Now { $clauses } can go in!
    .expert = { $clauses }
placement = { $digit } in { $cell }
    .child = { $digit }
    .expert = { $cell }={ $digit }
numbered-step = { $number }. { $text }
expert-step = { $basis ->
        [unique] { $name } (assumes one solution): { $pattern } => { $result }
        [contradiction] { $name }: { $pattern }
       *[logic] { $name }: { $pattern } => { $result }
    }
term-technique = { $idea }
term-sees = Two cells see each other when they share a row, column or box.
term-candidate = A cell's candidates are the { symbol }s that could still go in it.
