## The verdict on a saved explanation

verified = valid, { $steps } { $steps ->
        [one] step
       *[other] steps
    }{ $proved ->
        [0] {""}
       *[other] , { $proved } by uniqueness with the deadly pattern proved
    }{ $unproved ->
        [0] {""}
       *[other] , { $unproved } by uniqueness checked only against the one solution
    }; the text, the grade and the inner reasoning of chains are not checked

## It cannot be read

result-not-json = it is not JSON: { $cause }
result-field = "{ $name }": { $cause }
result-step = step { $number }: { $cause }
result-is-error = it holds no explanation, only an error: { $error }
result-without-puzzle = it has no "puzzle"; expected the JSON of explain, why, or hint at depth 4
result-format = it is in format { $format }; this version reads format { $known }
result-steps-not-a-list = "steps" is not a list

## A step is at fault

step-at-fault = step { $number } ({ $technique }): { $reason }
step-without-text = it has no text
step-cell-filled = { $cell } is already filled
step-candidate-gone = { $digit } is no longer a candidate in { $cell }
step-too-large = it is too large to check; a proof needs smaller steps
step-concludes-nothing = it concludes nothing, and its facts do not contradict each other
step-does-not-place = its facts do not force { $digit } into { $cell }
step-does-not-remove = its facts do not rule { $digit } out of { $cell }
step-too-many-facts = it lists { $count } facts, and a step of this name has at most { $most }
step-too-many-digits = it places { $count } digits, which is more than a step of this name can
step-may-not-assume = this technique may not assume one solution
step-assumes-wrongly = it assumes one solution, and the puzzle does not have exactly one
step-without-deadly-pattern = it assumes one solution, but shows no deadly pattern that could lead to its conclusions
step-against-solution = it goes against the solution, where { $cell } is { $digit }
fact-cell-outside = { $cell } is outside the grid
fact-digit-outside = a { $size }x{ $size } grid has no digit { $digit }
fact-house-missing = the grid has no house { $house }
fact-constraint-missing = the puzzle has no constraint { $index }
fact-without-total = constraint { $index } has no total
fact-too-many-terms = a total has more than { $most } terms
deadly-repeats = its deadly pattern does not give { $cell } one pair of different digits
deadly-unpaired = its pattern is not deadly: { $house } has { $digit } in { $count } of its cells, and a swap needs two
deadly-fixed = its pattern is not deadly: a given or a rule forbids the swap in { $cell }

## What it says beside its steps is untrue

claim-unknown-status = "{ $name }" is not a status
claim-broken-solution = a solution that it gives breaks a rule of the puzzle
claim-count = it says that the puzzle has { $claimed ->
        [0] no solution
        [1] one solution
       *[other] several solutions
    }, but it has { $real ->
        [0] no solution
        [1] one solution
       *[other] several solutions
    }
claim-unfinished = it says solved, but its steps do not fill the grid
claim-stuck-but-finished = it says stuck, but its steps fill the grid
claim-without-solution = it says solved, but gives no solution
claim-same-solutions = its two solutions are the same
claim-without-answer = it says answered, but gives no answer
claim-answer = its answer, "{ $answer }", is not what its steps show: they { $digit ->
        [0] leave { $cell } open
       *[other] make { $cell } { $digit }
    }
claim-answer-without-cell = its answer, "{ $answer }", names no cell of the grid
claim-mistake-unproved = its steps do not show that { $cell } is a mistake
