## Around the steps of a solve

run-of-singles = Singles: { $placements }
verdict-solved = Solved in { $steps } { $steps ->
        [one] step
       *[other] steps
    }. This is the only solution.
    .child = All done! Every row, column and box has one of each.
verdict-answered = That settles it, in { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
verdict-stuck = Stuck: none of the allowed techniques applies here. The puzzle does have one solution.
verdict-timed-out = The time limit came first. The puzzle does have one solution.
verdict-no-solution = The puzzle has no solution. Check that it was copied correctly.
verdict-multiple-solutions = The puzzle has more than one solution{ $steps ->
        [0] .
       *[other] , so only the steps above are certain.
    } These two differ in { $count } cells: { $cells }.
grade-line = Level: { $level }{ $bound ->
        [yes] {" "}or harder. Rating: at least
       *[no] . Rating:
    } { $rating } ({ $hardest }).
