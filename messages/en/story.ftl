## The summary that opens a solve

summary-headline = { $headline }.
    .child = {""}
summary-grade = This puzzle is { $bound ->
        [0] { level-name }, rated { $rating }
       *[other] { level-name } or harder, rated at least { $rating }
    }{ $scale ->
        [0] .
       *[other] {" "}on Sudoku Explainer's scale (its name for the hardest step is { $hardest }).
    }
    .child = {""}
summary-singles = { $blanks ->
        [0] The grid is already full.
       *[other] It never sticks: each { symbol } can be placed on sight, with no pencil marks.
    }
    .child = { $blanks ->
        [0] It is all done already!
        [one] There is one space to fill.
       *[other] There are { $blanks } spaces to fill. We can do them one by one.
    }
summary-flows = It needs no pattern beyond the basics and the everyday reading of its clues.
    .child = The clues tell us all that we need.
summary-sticks = { $placed ->
        [0] It sticks at once, with { $left } cells empty.
        [one] It sticks after one { symbol }, with { $left } cells empty.
       *[other] It sticks after { $placed } { symbol }s, with { $left } cells empty.
    }
    .child = It gets tricky when { $left } spaces are left.
summary-moves = { $count ->
        [one] One key move cracks it
       *[other] { $count } key moves crack it
    }: { $moves }.
    .child = Then we must cross some { symbol.simple }s out.
summary-move-removes = step { $number } ({ $name }) removes { $digits-count ->
        [1] { $digits }
        [2] { $digits }
       *[other] candidates
    } from { $count ->
        [one] { $cells }
       *[other] { $count } cells
    }
summary-move-places = step { $number } ({ $name }) { $count ->
        [one] puts { $digits } in { $cells }
       *[other] fills { $count } cells
    }
summary-moves-of = { $name } { $count ->
        [1] in step { $numbers }
        [2] in steps { $numbers }
        [3] in steps { $numbers }
       *[other] { $count } times, from step { $first }
    }
summary-other-techniques = The other steps use { $names }.
    .child = {""}
summary-techniques = The steps use { $names }.
    .child = {""}
summary-stuck = The allowed techniques fill { $placed } of its { $blanks } empty cells, and then stick.
    .child = We can fill { $placed } of the { $blanks } spaces. The rest are too hard for now.
summary-timed-out = The time limit came when { $placed } of the { $blanks } empty cells had been filled.
summary-no-solution = This puzzle has no solution. { $steps ->
        [0] {""}
       *[other] Step { $steps } shows the contradiction.
    }
    .child = This puzzle has a mistake in it. Let's find it.
summary-multiple-solutions = This puzzle has more than one solution. The steps fill { $placed } of its { $blanks } empty cells, which are the same in all.
    .child = This puzzle has more than one answer. Let's see which spaces we can be sure of.

## Before a long answer to "why this cell?"

why-is-long = It is a long way to { $cell }: { $steps } { $steps ->
        [one] step
       *[other] steps
    }. { $easier-steps ->
        [0] No other cell is much easier.
        [one] { $easier } is easier: one step settles it.
       *[other] { $easier } is easier: { $easier-steps } steps settle it.
    }
    .child = That space is a hard one. { $easier-steps ->
        [0] {""}
       *[other] Try { child-place } first.
    }
