## Differences, ratios, sums and missing marks. A pair or filling is written 3-5, a digit for each
## cell in the order that they are named.

mark-difference = differ by { $value }
    .child = be { $value } apart
mark-ratio = { $value ->
        [2] form a pair where one is double the other
       *[other] form a pair where one is { $value } times the other
    }
    .expert = have ratio { $value }
mark-sum = add up to { $value }
mark-greater = fall

technique-difference-pair = Difference Pair
    .idea = A difference allows only certain pairs of digits. List the pairs that the two cells can still hold; a digit in none of them goes.
technique-ratio-pair = Ratio Pair
    .idea = A ratio, such as a black dot for "one is double the other", allows only certain pairs of digits. A digit in none of the pairs that are left goes.
technique-sum-pair = Sum Pair
    .idea = A sum, such as X for 10 or V for 5, allows only certain pairs of digits. A digit in none of the pairs that are left goes.
technique-unmarked-pair = Unmarked Pair
    .idea = When every possible mark is drawn, a missing mark is a clue too: those neighbours cannot hold a pair that would have earned one.
pair-from-digit =
    .look = { $a } is { $known }, and { $tie }.
    .why = { $sums-count ->
        [0] That allows { $partners } in { $b }.
       *[other] That allows { $partners } in { $b } ({ $sums }).
    } { $excluded }
    .child-look = Look at the { $known } in the marked space, and its empty neighbour. { $tie }. What can the neighbour be?
    .child-why = { $sums-count ->
        [0] It can be { $partners }.
       *[other] { $sums }. It can be { $partners }.
    } { $excluded }
    .expert = { $tie }, { $a }={ $known }
arithmetic = { $left } { $sign ->
        [plus] +
        [times] ×
        [divided] ÷
       *[minus] −
    } { $right } = { $result }
pair-place =
    .look = { $tie }. Which pairs of digits can they still hold?
    .why = { $a } can be { $a-options }, and { $b } can be { $b-options }. Of those, { $pairs-count ->
        [one] the only pair that fits is { $pairs } ({ $a } first).
       *[other] the pairs that fit are { $pairs } ({ $a } first).
    }
    .child-look = Look at the two marked spaces. { $tie }. Which pairs fit?
    .child-why = One space can be { $a-options }. The other can be { $b-options }. Only { $pairs } will do.
    .expert = { $tie }: { $pairs }
pair-eliminate =
    .look = { $tie }. Which pairs of digits can they still hold?
    .why = { $pairs-count ->
        [0] None fits.
        [one] Only { $pairs } fits ({ $a } first).
       *[other] Only { $pairs } ({ $a } first). A candidate that is in no pair must go.
    }
    .child-look = Look at the two marked spaces. { $tie }. Which pairs fit?
    .child-why = Only { $pairs }, reading across or down. A number can stay in its space only if its partner is in the other space.
    .expert = { $tie }: { $pairs }

technique-mark-single = Mark Single
    .idea = A digit cannot go beside a mark when the cell across it cannot hold any partner. Sometimes that leaves the digit one place in a row, column or box.
mark-single =
    .look = Where can { $digit } go in { $house }?
    .why = { $blocked } { $marks } That leaves { $cell }.
    .child-look = Look at { $house }. Where can { $digit } go?
    .child-why = { $blocked } Beside the bold marks it would have no partner. One space is left.
    .expert = { $digit } in { $house }, no partner at { $marks }
no-partner = Not in { $here }: { $tie }, and { $partners-count ->
        [0] no digit fits with { $wanted } there.
       *[other] { $there } cannot be { $partners }.
    }
    .expert = { $here }

technique-required-digit = Required Digit
    .idea = When every pair that a mark still allows contains the same digit, one of the two cells holds it, so no cell that sees both can.
required-digit =
    .terms = sees
    .look = { $tie }. They can only hold { $pairs }.
    .why = { $pairs-count ->
        [one] That uses { $required }
       *[other] Every pair has { $required } in it
    }, so no cell that sees both can have { $required-count ->
        [one] it
       *[other] either
    }.
    .expert = { $tie }: { $pairs }, always with { $required }

technique-blocked-pair = Blocked Pair
    .idea = A pair that fits its mark can still be impossible, because of what it would do to the rest of its row, column or box.
blocked-pair =
    .look = { $tie }. That allows { $pairs } ({ $a } first). Does each of them leave room for the rest?
    .why = { $reasons } A candidate that is in no remaining pair must go.
    .expert = { $tie }: { $pairs }; { $reasons }
pair-empties = Using { $pair } would leave { $emptied } with no candidate.
    .expert = { $pair } empties { $emptied }
pair-leaves-out = In { $house }, { $needed } can only go in these two cells, so the pair must include it.
    .expert = { $needed } is needed in { $house }

technique-mark-run = Run of Marks
    .idea = Marks in a row limit each other. List the ways to fill the whole run without a repeat; what none of them uses must go.
filling-list = { $amount ->
        [none] No way fits.
        [few] { $count ->
            [one] Only one way fits: { $fillings }.
           *[other] Only { $count } ways fit: { $fillings }.
        }
        [some] There are { $count } ways.
       *[many] There are many ways.
    }
mark-run =
    .look = Marks join { $cells }. In how many ways can they be filled, in that order, without a repeat?
    .why = { filling-list } A candidate that is in none of them must go.
    .expert = { $cells }, { $count } fillings
mark-run-digit =
    .terms = sees
    .look = Marks join { $cells }. In how many ways can they be filled, in that order, without a repeat?
    .why = { filling-list } Each has { $required } in one of { $holders }, so no cell that sees all of those can be { $required }.
    .expert = { $cells } always hold { $required }

technique-house-fillings = Possible Fillings
    .idea = List the ways to fill a whole box, row or column that obey all the signs and marks inside it. What none of them uses must go.
house-fillings =
    .look = In how many ways can the empty cells of { $house } ({ $cells }) be filled so that every sign and mark between them holds?
    .why = { filling-list } A candidate that is in none of them must go.
    .expert = { $house }

technique-parity = Parity
    .idea = Differences and sums say which cells can be odd, and each row, column or box needs a fixed number of odd digits.
parity =
    .look = { $house } still needs { $needed } odd { $needed ->
        [one] digit
       *[other] digits
    }. An odd mark joins an odd digit to an even one, and an even mark joins two of a kind. How many odd digits can each part take?
    .why = Suppose { $odd-count ->
        [0] { $even } { $even-count ->
            [one] is
           *[other] are
        } even
       *[other] { $odd } { $odd-count ->
            [one] is
           *[other] are
        } odd{ $even-count ->
            [0] {""}
           *[other] , which makes { $even } even
        }
    }. That makes { $count } odd so far. { $shares-count ->
        [0] That is not { $needed }.
       *[other] The other cells cannot bring the count to exactly { $needed }: { $shares }.
    }
    .expert = { $house } needs { $needed } odd
parity-share = { $cells } { $cells-count ->
        [one] takes
       *[other] take
    } { $fixed ->
        [yes] exactly { $least }
       *[no] { $least } or { $most }
    } of the odd digits
