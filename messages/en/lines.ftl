## Whispers, palindromes, sandwiches and jigsaws

technique-whisper-pair = Whisper Pair
    .idea = Neighbours on a whisper must be far apart. A digit goes when the next cell has nothing far enough from it.
technique-palindrome-twins = Palindrome Twins
    .idea = Two cells that are equally far from the ends of a palindrome hold the same digit, so each keeps only the candidates that both have.
twin-copy =
    .look = Look at the { $digit } in { $twin }, on a palindrome.
    .why = The line reads the same from both ends, and its twin is { $cell }.
    .child-look = Look at the { $digit } on the marked line.
    .child-why = The line reads the same from both ends.
    .expert = twin of { $twin }

technique-whisper-sides = High and Low
    .idea = On a whisper two low digits are too close together, and so are two high ones. So its cells are low and high by turns.
whisper-side = { $side ->
        [high] high
       *[low] low
    }
whisper-sides =
    .settles = yes
    .look = Look at { $clue }. Is any of its cells known to be low or high?
    .why = Neighbours on it differ by at least { $gap }, so one is low ({ $lows }) and the next high ({ $highs }). { $start } is { whisper-side }. So { $high-count ->
        [0] {""}
       *[other] { $high } must be high{ $low-count ->
            [0] .
           *[other] , and
        }
    } { $low-count ->
        [0] {""}
       *[other] { $low } must be low.
    }
    .expert = { $clue }, { $start } { whisper-side }

technique-sandwich-ends = Sandwich Ends
    .idea = A sandwich sum says how many cells can lie between the lowest and the highest digit of its line, and so where those two can be.
technique-sandwich-filling = Sandwich Filling
    .idea = Once the ends of a sandwich have few places, the cells between them make its sum like a cage, and those outside make the rest.
sandwich-look = In { $house }, the cells between the 1 and the { $top } add up to { $sum }.
sandwich-ends =
    .settles = yes
    .look = { sandwich-look } Where can those two be?
    .why = That takes { $choices ->
        [0] { $most ->
            [0] no cell, so they are side by side
            [1] one cell
           *[other] { $most } cells
        }
        [1] { $fewest } or { $most } cells
       *[other] from { $fewest } to { $most } cells
    }. { $placings-count ->
        [0] From some cells, no other at such a distance can be the second end with a filling that fits.
       *[other] With the candidates there, the two ends can only be in { $placings }.
    }
    .expert = { $sum } in { $house }{ $placings-count ->
        [0] {""}
       *[other] , ends { $placings }
    }
sandwich-placing = { $ends }
sandwich-filling =
    .settles = yes
    .look = { sandwich-look } What can they be?
    .why = { $side ->
        [outside] The cells outside the two make { $outside }.
       *[inside] {""}
    } { $placings } No other candidate fits in { $placings-count ->
        [one] that way.
       *[other] any of these ways.
    }
    .expert = { $sum } in { $house }, { $placings }
sandwich-case = With the ends in { $ends }{ $inside-count ->
        [0] {""}
       *[other] , the filling is { $inside }
    }{ $outside-count ->
        [0] .
       *[other] , and the cells outside are { $outside }.
    }
    .expert = ends { $ends } { $inside }
broken-sandwich =
    .look = { sandwich-look }
    .why = Wherever those two go, the other cells cannot do that, so this is impossible.
    .expert = { $sum } in { $house } cannot be met

technique-law-of-leftovers = Law of Leftovers
    .idea = When some rows or columns of a jigsaw are nearly as many regions, the cells that the regions miss hold the same digits as the cells where they stick out.
law-of-leftovers =
    .look = Compare { $lines } with { $regions }.
    .why = They have the same cells, except that the { $lines-kind }{ $lines-count ->
        [one] {" "}has
       *[other] s have
    } { $innies } in place of { $outies }. So those hold the same { $innies-count ->
        [one] digit
       *[other] digits
    }. There is no { $absent } in { $lacking }, so there is none in { $others }.
    .expert = { $lines } = { $regions }: { $innies } match { $outies }
