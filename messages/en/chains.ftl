## Alternating chains. A "hop" is one strong link, with the weak link that leads to it.

technique-x-chain = X-Chain
    .idea = Follow one digit through rows, columns and boxes where it has just two places. If it is not at one end of the chain, it is at the other.
technique-xy-chain = XY-Chain
    .idea = Follow cells with two candidates each, where each choice settles the next cell. If a digit is not at one end of the chain, it is at the other.
technique-aic = Alternating Inference Chain
    .idea = Suppose that a candidate is false, and follow cells with two candidates and digits with two places. The last candidate is then true, so one of the two ends is.
technique-discontinuous-loop = Discontinuous Loop
    .idea = A chain that leaves a cell and comes back to it. Whichever end of the chain is true, the cell loses the same candidate.
    .differs = Any chain can be read as such a loop. The name is used when the ends are different digits and only one cell loses a candidate.
technique-continuous-loop = Continuous Loop
    .idea = A chain whose two ends cannot both be true closes into a loop. Its candidates are then true and false by turns, one way round or the other.
technique-grouped-aic = Grouped Alternating Inference Chain
    .idea = A chain in which a step may say that a digit is in one of several cells, without saying which.
    .differs = The cells may be where two houses cross or, when no simpler chain is left and the family almost-locked-sets is allowed, part of an almost locked set.
technique-grouped-discontinuous-loop = Grouped Discontinuous Loop
    .idea = A chain that leaves a cell and comes back to it, in which a step may say that a digit is in one of several cells.
technique-grouped-continuous-loop = Grouped Continuous Loop
    .idea = A chain that closes into a loop, in which a step may say that a digit is in one of several cells. Its steps are true and false by turns.

link-number = { $numbered ->
        [0] {""}
       *[other] ({ $numbered })
    }
hop = { link-number } { $index ->
        [0] Then { $to } ({ $because }).
       *[other] Then { $from }{ $mark-count ->
            [0] ,
           *[other] {" "}({ $mark }),
        } so { $to } ({ $because }).
    }
hop-house = the only other { $cells-count ->
        [one] place
       *[other] places
    } in { $house }
hop-set = { $cells-count ->
        [one] its only other candidate
       *[other] { $cells } have only { $digits } between them, and need all but one
    }
hop-mark = { $tie }
either-node = { $a } or { $b }
chain-marks = { $marks-count ->
        [0] {""}
       *[other] Remember that { $marks }.
    }

ends-meet =
    .settles = { $ends ->
        [same] yes
       *[other] {""}
    }
open-chain =
    .terms = sees
    .settles = { ends-meet.settles }
    .look = Suppose { $start }, and follow what that forces.
    .why = { $hops } { $ends ->
        [same] That contradicts the start, so { $first } after all.
        [digit] So at least one of { $end-cells } is { $z }, and a cell that sees { $end-cells-count ->
            [2] both
           *[other] them all
        } cannot be.
       *[mixed] So { $first } or { $last }. A candidate that is ruled out in both cases must go.
    } { chain-marks }
    .expert = { $chain }
discontinuous-loop =
    .settles = { ends-meet.settles }
    .look = Suppose { $start }, and follow what that forces.
    .why = { $hops } { $ends ->
        [same] That contradicts the start, so { $first } after all.
       *[other] So { $first } or { $last }. Either way, { $target } cannot be { $lost }.
    } { chain-marks }
    .expert = { $chain }
continuous-loop =
    .look = Suppose { $start }, and follow what that forces until you are back at the start.
    .why = { $hops } That in turn means { $start }, which closes the loop. So either all of this holds, or the opposite of every step does. { $settled-count ->
        [0] {""}
       *[other] Either way, { $settled }. A candidate that is ruled out both ways must go.
    } { $has-sets ->
        [0] {""}
       *[other] Each set of cells in the loop lacks one of its two linking { symbol }s, so it holds all its others.
    } { chain-marks }
    .expert = { $chain } (loop)
