## Around the steps of a solve

run-of-singles = Singles: { $placements }
verdict-solved = Solved in { $steps } { $steps ->
        [one] step
       *[other] steps
    }. This is the only solution.
    .child = All done! Every row, column and box has one of each.
verdict-stuck = Stuck: none of the allowed techniques applies here. The puzzle does have one solution.
verdict-timed-out = The time limit came before the solve was finished.
verdict-no-solution = The puzzle has no solution. Check that it was copied correctly.
verdict-multiple-solutions = The puzzle has more than one solution{ $steps ->
        [0] .
       *[other] , so only the steps above are certain.
    } These two differ in { $count } cells: { $cells }.
grade-line = Level: { level-name }{ $bound ->
        [yes] {" "}or harder. Rating: at least
       *[no] . Rating:
    } { $rating } ({ $hardest }).
title-named = Puzzle { $id }, step by step
title-unnamed = Sudoku, step by step

## The answer to "why this cell?"

child-place = the space in row { $row }, column { $column }
child-answered = { $naming ->
        [pointed] that space
       *[placed] { child-place }
    }
answer-is = { $cell } is { $digit }.
    .child = So { child-answered } is { $digit }.
answer-given = { $cell } is { $digit }: that is a given.
    .child = { child-answered } is { $digit }. It was there from the start.
answer-other = { $cell } cannot be { $digit }, because it is { $value }.
    .child = So { child-answered } is { $value }, not { $digit }.
answer-seen = { $cell } cannot be { $digit }, because { $house } has { $digit } in { $peer }.
    .child = { $house } already has { $digit }, and it can have only one. So { child-answered } is not { $digit }.
answer-is-not = { $cell } cannot be { $digit }.
    .child = So { child-answered } is not { $digit }.

## Hints

mistake-entry = The { $digit } in { $cell } is wrong.
    .child = Oops! The { $digit } with a question mark is not right.
mistake-rubbed-out = The pencil marks of { $cell } have lost the { symbol } that belongs there.
    .child = Oops! In the marked space you crossed out the right { symbol.simple }.
hint-look = Look at { $house }.
hint-technique = Technique: { $name }. { $idea }
    .expert = { $name }.
    .child = { $id ->
        [unique-missing-candidate] It is nearly full. Remember the Rule of One: every row, column and box has one of each { symbol.simple }.
        [hidden-single] One { symbol.simple } has only one space left there. Remember the Rule of One: no row, column or box has the same one twice.
        [naked-single] One space there can take only one { symbol.simple }. Remember the Rule of One: check its row, its column and its box.
        [minimal-cell] Use the signs to find where the smallest missing number goes.
        [maximal-cell] Use the signs to find where the biggest missing number goes.
        [difference-pair] Use a mark between two spaces. Which numbers are that far apart?
       *[other] Find something that you can cross out.
    }
hint-all = { $count ->
        [one] One step is open.
       *[other] { $count } steps are open, the most useful first.
    } { $finishing ->
        [0] None of them finishes the puzzle by itself.
        [one] After the first, the basics finish the puzzle.
       *[other] After any of the first { $finishing }, the basics finish the puzzle.
    }
hint-solved = The puzzle is solved, and every entry is right.
    .child = All done! Every row, column and box has one of each.
hint-stuck = None of the allowed techniques applies here.
hint-timed-out = The time limit came before a hint was found.
hint-no-solution = This puzzle has no solution, so there is no hint. Check that it was copied correctly; an explanation shows the fault.
hint-multiple-solutions = This puzzle has more than one solution, so no hint could be sure. Check that no given or mark is missing.

## A trial in the child's voice; the other voices word it as a forcing chain.

trial =
    .terms = sees
    .look = { forcing.look }
    .why = { forcing.why }
    .expert = { forcing.expert }
    .child-look = Let's pretend that the { $tried } in the little square is right. What happens?
    .child-why = Then every ringed { symbol.simple } must go in too. But look at the end of the dashed arrow: { $ending }! That cannot be.
