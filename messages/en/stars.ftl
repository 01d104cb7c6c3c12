## Stars and minutes. $in_hours counts the ends of a range that are in hours.

grade-stars = { $stars } { $halves ->
        [2] star
       *[other] stars
    } out of 5
grade-minutes = { $in_hours ->
        [0] { $low } to { $high } minutes
        [1] { $low } minutes to { $high } hours
       *[2] { $low } to { $high } hours
    }
badge-minutes = { $in_hours ->
        [0] { $low }–{ $high } min
        [1] { $low } min–{ $high } h
       *[2] { $low }–{ $high } h
    }
grade-headline = { $stars }, about { $minutes }

## Why a puzzle has its grade. First, where the bottleneck is.

reason-when = { $placed ->
        [0] at the very start
        [one] after one digit
       *[other] after { $placed } digits
    }
reason-place = { $when }, with { $empty } cells empty
reason-bottleneck = The bottleneck comes { $place }: the easiest way forward is { $name }, which works in { $finds ->
        [one] only one place ({ $cell })
        [2] only two places (one is { $cell })
       *[other] { $finds } places (one is { $cell })
    }.
reason-deep = The bottleneck comes { $place }: the next digit takes { $name }, rated { $rating }.
reason-narrows = It never sticks, but { $when } it narrows to { $least ->
        [one] one way
       *[other] { $least } ways
    } forward (usually there are { $usual }).
reason-opens-narrow = It never sticks, but it opens with only { $least ->
        [one] one way
       *[other] { $least } ways
    } forward (usually there are { $usual }).
reason-always-narrow = It never sticks, but the path is narrow: at least half the time there { $usual ->
        [one] is only one way
       *[other] are no more than { $usual } ways
    } forward.
reason-wide = It has no bottleneck: until the last few cells there are always at least { $least } ways forward{ $more ->
        [0] .
       *[other] , and usually about { $usual }.
    }
reason-nearly-full = So few cells are empty that it has no bottleneck.
reason-full = The grid is already full.
reason-unknown = The time limit came before its bottleneck was found.
reason-stopped = The solve stopped { $place }, so the worst may lie further on.

## Then how the rest goes, and whether it needs pencil marks.

reason-and = { $rest }, { $marks }.
reason-routine = { $has_clues ->
        [0] Singles fill
       *[1] Singles and plain reading of the clues fill
    } { $blanks ->
        [one] the one empty cell
        [2] both empty cells
       *[other] all { $blanks } empty cells
    }
reason-stalls = It sticks { $count ->
        [2] twice
       *[other] { $count } times
    } in all, first { $when }
reason-later-stalls = { $count ->
        [0] It sticks nowhere else
        [one] It sticks once more after that
        [2] It sticks twice more after that
       *[other] It sticks { $count } more times after that
    }
reason-sticks-sooner = It first sticks { $when }
reason-expert = Such a step is for experts
reason-reached = By then it calls for { $name }, rated { $rating }
reason-marks = and it needs pencil marks
reason-no-marks = and no pencil marks are needed
reason-few-notes = and a few notes will do in place of full pencil marks
reason-clue-notes = and it helps to pencil in what the clues allow

## Grades in HTML

grades-title = Sudoku grades
grades-puzzle = Puzzle { $id }
grades-note = Note: { $note }.
difficulty-title = Difficulty of each step, by its rating
difficulty-axis = step
difficulty-peak = { $name }, { $rating }
difficulty-single = placed on sight
difficulty-scan = takes a closer look
difficulty-marks = needs pencil marks
