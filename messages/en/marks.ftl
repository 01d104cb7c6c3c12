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
mark-whisper = differ by at least { $value }
    .child = be at least { $value } apart
mark-palindrome = are twins on a palindrome
    .child = be the same
    .expert = equal

technique-difference-pair = Difference Pair
    .idea = A difference allows only certain pairs of digits. A digit goes when the other cell has no partner left for it.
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
    .look = { $tie }.
    .why = { $partnerless }
    .part = { $tie }. { $partnerless }
    .child-look = Look at the two marked spaces. { $tie }. Which pairs fit?
    .child-why = Only { $pairs }, reading across or down. A number can stay in its space only if its partner is in the other space.
    .expert = { $tie }: { $pairs }

partnerless-needs = { $needed-count ->
        [0] No digit goes with { $lost } in { $cell }.
       *[other] For { $cell } to be { $lost }, { $other } would have to be { $needed }, which it cannot be.
    }
partnerless-leaves = { $other } is { $options }, { $left-count ->
        [0] so nothing is left for { $cell }.
       *[other] so { $cell } is { $left }.
    }
partnerless-unmarked = { $other } is { $options }, so { $cell } is not { $lost }.
marks-in-turn =
    .name = Following the Marks
    .look = Follow the marks from cell to cell.
    .why = { $parts }
    .child-look = Look at the marked spaces and the marks between them. Which pairs fit?
    .child-why = A number can stay in its space only if its partner is in the next space.
    .expert = { $parts }

mark-name = { $kind ->
        [ratio] { $value ->
            [2] black dot
           *[other] ratio of { $value }
        }
        [sum] sum of { $value }
        [whisper] whisper
       *[difference] difference of { $value }
    }
partnerless =
    .name = Digits with No Partner
    .look = Look at every { mark-name }. { $kind ->
        [ratio] Its two cells { mark-ratio }
        [sum] Its two cells { mark-sum }
        [whisper] Neighbours on it { mark-whisper }
       *[difference] Its two cells { mark-difference }
    }.
    .why = { $most ->
        [0] No other digit from 1 to { $size } goes with { $any } in that way.
       *[other] That is possible only with { $kept }.
    }
    .result = { $most ->
        [0] So no { mark-name } holds { $any }: remove { $lone-count ->
            [one] it
           *[other] them
        }
       *[other] Remove every other digit
    } { $kind ->
        [whisper] from every cell on one.
       *[other] from the cells on both sides of each.
    }
    .child-look = Look at the marked spaces and their marks. Does { $any } have a partner?
    .child-why = No number fits next to { $any } there.
    .expert = no { mark-name } holds { $any }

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
        [few] { $fillings-count ->
            [0] No way fits.
            [one] Only one way fits: { $fillings }.
           *[other] Only these fit: { $fillings }.
        }
       *[many] Too many fit to list, so try each candidate in turn: some cannot be completed.
    }
filling-notation = { $amount ->
        [few] { $cells } = { $fillings }
       *[many] { $cells }
    }
mark-run =
    .settles = yes
    .look = Marks join { $cells }. How can they be filled, in that order, without a repeat?
    .why = { filling-list }
    .expert = { filling-notation }
mark-run-digit =
    .terms = sees
    .look = { mark-run.look }
    .why = { filling-list } Every way has { $required } in { $holders-count ->
        [one] { $holders }, so no cell that sees it
       *[other] one of { $holders }, so no cell that sees all of those
    } can be { $required }.
    .expert = { filling-notation }, always with { $required }
mark-walk =
    .name = Walking the Marks
    .settles = yes
    .look = In { $house }, marks join { $cells }. Try each candidate of { $start } and walk along the marks, with no repeat.
    .why = { filling-list }
    .child-look = Look at the marked spaces in { $house }. Try a number in the first one, and walk along the marks. Do you get to the end?
    .child-why = Only { $fillings } will do.
    .expert = { filling-notation }
mark-walk-offsets =
    .name = { mark-walk.name }
    .settles = yes
    .look = In { $house }, marks join { $cells }. Call the lowest of them, { $lowest }, x.
    .why = Walk along the marks: { $terms }.{ line }For x + { $span } to fit, x is { $most ->
        [1] 1.
       *[other] at most { $most }{ $ruled-out ->
            [0] .
           *[other] , and only with x = { $starts } does every cell get one of its candidates.
        }
    } So in order they are { $fillings }.
    .child-look = { mark-walk.child-look }
    .child-why = { mark-walk.child-why }
    .expert = { filling-notation }
offset = { $cell } is x + { $offset }

technique-knock-on = Knock-On
    .idea = A digit narrows the cells across its signs and marks, and they narrow theirs. If that leaves a cell with nothing, or a digit with nowhere to go, the first digit was wrong.
technique-wider-knock-on = Wider Knock-On
    .idea = A digit also narrows the cells that it sees, and through them the marks, lines and sums that those are on. If a few such effects leave a cell with nothing, or a digit with nowhere to go, the first digit was wrong.
knock-on =
    .terms = sees
    .look = What would { $tried } in { $here } do to its neighbours?
    .why = { $losses } { $ending }
    .expert = { $here }={ $tried } gives { $losses }, { $ending }
knock-across = { $tie }, so { $results }.
    .expert = { $results }
knock-result = { $left-count ->
        [0] nothing would fit in { $cell }
       *[other] { $cell } would be { $left }
    }
    .expert = { $cell }={"{"}{ $left }{"}"}
knock-seen = { $cells-count ->
        [one] { $cells } sees { $from }, so it would lose its { $lost }
       *[other] { $cells } see { $from }, so they would lose their { $lost }s
    }{ $only-count ->
        [0] .
       *[other] , and { $only }.
    }
    .expert = { $cells }<>{ $lost }
knock-empties = { $cell } would have no candidate left.
    .expert = leaving { $cell } empty
knock-leaves-out = { $house } would have no place for { $needed }, which can only go in { $places }.
    .expert = leaving { $house } no { $needed }

technique-house-fillings = Possible Fillings
    .idea = List the ways to fill a whole box, row or column that obey all the signs and marks inside it. What none of them uses must go.
house-fillings =
    .settles = yes
    .look = How can the empty cells of { $house } ({ $cells }) be filled so that every sign and mark between them holds?
    .why = { filling-list }
    .expert = { $house }: { filling-notation }

technique-parity = Parity
    .idea = Differences and sums say which cells can be odd, and each row, column or box needs a fixed number of odd digits.
parity =
    .look = { $house } still needs { $needed } odd { $needed ->
        [one] digit
       *[other] digits
    }.
    .why = { $shares-count ->
        [0] No other cell there can be odd
        [one] { $shares }
       *[other] { $shares }, which makes { $bound ->
            [most] at most { $total }
            [least] at least { $total }
            [never] anything but { $total }
           *[exactly] { $total }
        }
    }, so { $odd-count ->
        [0] { parity-even }
       *[other] { $odd } must be odd{ $even-count ->
            [0] {""}
           *[other] {" "}and { $even } even
        }
    }.
    .expert = { $house } needs { $needed } odd
parity-even = { $even } must be even
parity-pairs = { $pairs ->
        [one] the pair across an odd mark takes one
       *[other] the { $pairs } pairs across odd marks take one each
    }
parity-share = { $cells } { $cells-count ->
        [one] takes
       *[other] take
    } { $ways ->
        [one] { $least }
       *[other] { $least } or { $most }
    }
