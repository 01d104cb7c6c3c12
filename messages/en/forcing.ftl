## Chains. A node is a digit in a cell, or in one of several cells.

node-true = { $cells-count ->
        [one] { $cells } is { $digits }
       *[other] one of { $cells } is { $digits }
    }
    .child = it is { $digits }
    .expert = { $cells }={ $digits }
node-false = { $cells-count ->
        [one] { $cells } is not { $digits }
       *[other] none of { $cells } is { $digits }
    }
    .child = it is not { $digits }
    .expert = { $cells }<>{ $digits }
chain-start = If { $from }, then { $to } ({ $because }).
chain-weak = Then { $to }{ $because-count ->
        [0] ,
       *[other] {" "}({ $because }),
    }
chain-strong = so { $to } ({ $because }).
link-cell = its only other candidate
link-house = the only other place in { $house }
link-set = those cells have no other way to be filled
link-mark = { $tie }

technique-x-cycle = X-Cycle
    .idea = A closed chain on one digit. Round the loop every second cell holds the digit, so wherever two of its cells share a row, column or box, one of them has it.
technique-y-cycle = Y-Cycle
    .idea = A closed chain of cells with two candidates each. Each cell shares a digit with the next, and one of the two has it.
technique-mixed-cycle = Mixed Cycle
    .idea = A closed chain through cells and places. Round the loop its candidates are true and false by turns, one way round or the other.
technique-forcing-x-chain = Forcing X-Chain
    .idea = A chain on one digit shows that one of its two ends holds the digit. A cell that sees both ends cannot.
technique-forcing-chain = Forcing Chain
    .idea = A chain shows that if its first candidate is false, its last is true. Any candidate that conflicts with both must go.
chain =
    .look = Ask whether { $first }.
    .why = { $chain } So { $first } or { $last }. A candidate that is ruled out in both cases must go.
    .expert = { $chain }
loop =
    .look = Ask whether { $first }.
    .why = { $chain } So { $first } or { $last }. (Never both, which makes this chain a loop.) A candidate that is ruled out in both cases must go.
    .expert = { $chain } (loop)

## Forcing chains and trials

technique-nishio = Nishio
    .idea = Suppose that a digit goes in a cell, or does not, and follow that one digit alone to a contradiction.
technique-cell-forcing-chain = Cell Forcing Chain
    .idea = Follow each candidate of one cell in turn. Whatever they all lead to is true.
technique-region-forcing-chain = Region Forcing Chain
    .idea = Follow each place of a digit in one row, column or box in turn. Whatever they all lead to is true.
technique-dynamic-forcing-chain = Dynamic Forcing Chain
    .idea = A forcing chain whose consequences combine: a cell left with one candidate, or a digit left with one place, carries it on.
technique-dynamic-forcing-chain-plus = Dynamic Forcing Chain Plus
    .idea = A dynamic forcing chain that may use locked candidates, pairs and X-Wings on the way.
technique-nested-forcing-chain = Nested Forcing Chain
    .idea = A dynamic forcing chain with further chains inside it, shown in brackets.
technique-trial = Trial
    .idea = When no pattern is left, suppose a digit and follow what it forces. If that ends in a contradiction, the digit was wrong.
forcing =
    .terms = sees
    .look = { $opening }
    .why = { $reasoning }
    .expert = { $opening }{ $reasoning }

exhaustive =
    .look = { $here } is { $options }, and no argument short enough to follow says which.
    .why = A computer has tried every way to go on from each. Every wrong one ends in a contradiction, after too many cases to print.
    .expert = exhaustive search on { $here }

split-contradiction = Suppose { $statement }.
    .expert = { $statement }
split-candidate = Either { $cell } is { $digit } or it is not.
    .expert = { $cell } is { $digit } or not:
split-cell = { $cell } is { $digits }.
    .expert = { $cell }={ $digits }:
split-house = In { $house }, { $digit } goes in one of { $cells }.
    .expert = { $digit } in { $house }:
case = Suppose { $statement }.
    .expert = | { $statement }
cases-agree = In every case { $statement }.
    .expert = {"|"}

since = { $reasons-count ->
        [0] {""}
       *[other] , since { $reasons }
    }
placed-digit = the { $digit } in { $cell }
    .expert = ({ $digit }){ $cell }
since-own = it is { $digit }
since-seen = it sees { $seen }
since-lost-digits = it has lost { $digits }
since-filled = { $cells } { $cells-count ->
        [one] is
       *[other] are
    } taken
since-blocked = { $by-count ->
        [one] the { $digit } in { $by } rules
       *[other] the { $digit }s in { $by } rule
    } out { $cells }
since-lost-places = { $cells } { $cells-count ->
        [one] has lost its { $digit }
       *[other] have lost their { $digit }s
    }

then-taken = Then { $statement }{ since }.
    .expert = -> { $statement }
then-last-digit = Then { $cell } can only be { $digit }{ since }.
    .expert = -> { $statement }
then-last-place = Then the { $digit } of { $house } must go in { $cell }{ since }.
    .expert = -> { $statement }
then-mark = Then { $cell } cannot be { $digits }, because { $tie }.
    .expert = -> { $cell }<>{ $digits }
then-no-partner = Then { $cell } cannot be { $digits }, because { $tie } and nothing left in { $other } fits with that.
    .expert = -> { $cell }<>{ $digits }
then-pattern = Then { $cell } cannot be { $digits }, since { $technique ->
        [naked-pair] { $cells } are now a naked pair
        [hidden-pair] { $pattern-digits } are now a hidden pair in { $houses }
        [x-wing] { $pattern-digits } now forms an X-Wing in { $houses }
       *[locked] it sees every place left for the { $pattern-digits } of { $houses }
    }.
    .expert = -> { $cell }<>{ $digits } ({ $technique })
then-rule = Now { $rule }. With what is left in those cells, { $denials }.
    .expert = -> { $denials } ({ $rule })
rule-denial = { $cells } cannot be { $digits }
    .expert = { $cells }<>{ $digits }
then-nested = Now { $statement }. {"["} { $inner } ]
    .expert = -> { $statement } {"["}{ $inner }]
clash-ending = { $clash ->
        [cell] one space would need two { symbol.simple }s
        [house] one { $house-kind } would have { $digit } twice
       *[other] a space would need { $digit }, where it cannot go
    }
but-taken = But { $cell } cannot be { $digit }, because { $placed }. That is a contradiction.
    .expert = , against { $placed }
but-both = So { $cell } both is and is not { $digit }, a contradiction.
    .expert = , so { $cell } both is and is not { $digit }
