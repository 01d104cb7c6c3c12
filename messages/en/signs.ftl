## Greater Than signs and thermometers. `$end` is "low" for an argument up from the smallest digit,
## and "high" for its mirror image.

end-words =
    .extreme = { $end ->
        [high] largest
       *[low] smallest
    }
    .child-extreme = { $end ->
        [high] biggest
       *[low] smallest
    }
    .cell = { $end ->
        [high] maximal
       *[low] minimal
    }
    .nearer = { $end ->
        [high] greater
       *[low] smaller
    }
    .further = { $end ->
        [high] smaller
       *[low] greater
    }
    .child-nearer = { $end ->
        [high] bigger
       *[low] smaller
    }
    .bound = { $end ->
        [high] at most
       *[low] at least
    }
    .sign = { $end ->
        [high] <
       *[low] >
    }

technique-minimal-cell = Minimal Cell
    .idea = The smallest digit that a box still needs cannot be greater than an empty neighbour in that box. So it goes in a minimal cell, one that is smaller than all of them; rows and columns tell which.
technique-maximal-cell = Maximal Cell
    .idea = The largest digit that a box still needs cannot be smaller than an empty neighbour in that box. So it goes in a maximal cell, one that is greater than all of them; rows and columns tell which.
extreme-cell =
    .look = { $digit } is the { end-words.extreme } digit missing from { $house }, so it needs a { end-words.cell } cell: one that is not { end-words.further } than any empty neighbour there.
    .why = { $extreme-count ->
        [one] The only one is { $extreme }.
       *[other] Those are { $extreme }. { $blocked }
    }
    .child-look = Look at { $house }. The { end-words.child-extreme } number missing is { $digit }. A sign points at the smaller number. Which spaces are { end-words.child-nearer } than all their empty neighbours?
    .child-why = { $extreme-count ->
        [one] Only the marked one.
       *[other] The { $extreme-count } marked ones. { $blocked } One is left.
    }
    .expert = { $digit } in { $house }, { end-words.cell } { $extreme }
extreme-cell-beside =
    .look = { $digit } is the { end-words.extreme } digit missing from { $house }. Which cells do the signs leave for it?
    .why = The signs rule some out: { $signs }. { $blocked } That leaves { $free }.
    .child-look = Look at { $house }. The { end-words.child-extreme } number missing is { $digit }. Where do the signs let it go?
    .child-why = It needs a space where every neighbour on the { end-words.child-nearer } side can be { end-words.child-nearer } than { $digit }. { $blocked } One space is left.
    .expert = { $digit } in { $house }, not at { $signs }
sign-obstacle = { $here } must be { end-words.further } than { $state ->
        [any] { $there }
        [filled] the { $value } in { $there }
       *[empty] { $there }, which is { end-words.bound } { $wanted }
    }
    .expert = { $here }{ end-words.sign }{ $there }
sign-comparison = { $here } { end-words.sign } { $there }
    .expert = { $here }{ end-words.sign }{ $there }
sign-obstacles = { $comparisons }, and { $state ->
        [any] { $wanted } is never { end-words.further } than anything
       *[other] none of those { end-words.nearer } cells can be { $end ->
            [high] above
           *[low] below
        } { $wanted }
    }
    .expert = { $comparisons }
signs-rule-out = { $blocked } The signs rule out { $blocked-count ->
        [0] some cells
       *[other] more
    }: { $signs }.

technique-sign-single = Sign Single
    .idea = A sign keeps a digit out of a cell when the neighbour has nothing left that is small enough, or large enough. Sometimes that leaves a digit one place, or a cell one digit.
sign-place =
    .look = Where can { $wanted } go in { $house }?
    .why = { signs-rule-out } That leaves { $free }.
    .child-look = Look at { $house }. Where can { $wanted } go?
    .child-why = { $blocked } Try it in each other space: the bold signs would be wrong. One space is left.
    .expert = { $wanted } in { $house }, not at { $signs }
sign-squeeze =
    .look = Which digits do the signs leave for { $cell }?
    .why = Read them: { $signs }. That leaves { $between }. { $excluded }
    .child-look = Look at the marked space and its bold signs. Which numbers would make them right?
    .child-why = Only { $between }. { $excluded }
    .expert = { $signs }

technique-sign-pointing = Sign Pointing
    .idea = When the signs leave a digit only places that share a second row, column or box, it can go nowhere else in that one.
sign-pointing =
    .look = Where can { $wanted } go in { $house }?
    .why = { signs-rule-out } That leaves { $free }, all in { $cover }, so the { $wanted } of that { $cover-kind } is one of them.
    .expert = { $wanted } in { $house } is locked in { $cover } by { $signs }

technique-sign-count = Sign Counting
    .idea = Follow the signs from a cell and count the cells of its row, column or box that must be greater. They need that many greater digits, which limits the cell. The same goes for smaller cells.
sign-count =
    .look = Follow the signs from { $here }: { $beyond-count } empty cells of { $house } are { end-words.nearer }, namely { $beyond }.
    .why = They need { $beyond-count } different digits, so { $here } cannot be one of the { $beyond-count } { end-words.extreme } that the { $house-kind } still needs ({ $taken }).
    .part = In { $house }, { $beyond } are { $beyond-count ->
        [2] both
       *[other] all
    } { end-words.nearer } than { $here }. They need { $beyond-count } different digits, so { $here } cannot be { $barred }.
    .expert = { $here }{ end-words.sign }{ $beyond } in { $house }

technique-sign-run = Run of Signs
    .idea = Along a run of signs, or a thermometer, each cell must pass the one before it. So a limit on one cell is a limit on the next.
sign-run =
    .look = { $drawn ->
        [thermo] Follow the thermometer:
       *[sign] Read the signs:
    } { sign-run.signs }.
    .why = { $bounds }{ $limit-count ->
        [0] , so nothing is left for { $here }.
       *[other] , so { $here } is { end-words.bound } { $limit }.
    }
    .part = { sign-run.signs }: { sign-run.why }
    .signs = { $end ->
        [high] { $run-falling }
       *[low] { $run-rising }
    }
    .expert = { sign-run.signs }
sign-bound = { $here } is { $state ->
        [filled] { $limit }
        [high] at most { $limit }
       *[low] at least { $limit }
    }
sign-limits =
    .name = { $end ->
        [high] Upper Limits
       *[low] Lower Limits
    }
    .look = How { $end ->
        [high] large
       *[low] small
    } do the signs let these cells be?
    .why = { $parts }
    .expert = { $parts }

extreme-digit =
    .name = { $end ->
        [high] Maximal Cells
       *[low] Minimal Cells
    }
    .look = { $top } is { $beyond ->
        [0] the { end-words.extreme } digit
       *[other] now the { end-words.extreme } digit still to be placed
    }. Mark its { end-words.cell } cells.
    .why = It cannot be { end-words.further } than an empty neighbour, or than a { end-words.further } digit. The signs leave it { $kept }.
    .result = Remove { $top } from every other cell.
    .child-look = { $top } is the { end-words.child-extreme } number that is left. A sign points at the smaller number. Where can { $top } go?
    .child-why = Only in the ringed spaces. They are { end-words.child-nearer } than all their empty neighbours.
    .expert = { $top } only in { $kept }

thermometer =
    .name = Thermometer
    .settles = yes
    .look = Follow the thermometer from its bulb: { $run-rising }.
    .why = { $low-count ->
        [0] {""}
       *[other] { line }Going up, { $low }.
    } { $high-count ->
        [0] {""}
       *[other] { line }Coming down, { $high }.
    }{ line }
    .child-look = Look at the marked thermometer. Its numbers grow from the round end. How small can each one be? How big?
    .child-why = Each space must leave room for the ones before it and the ones after it.
    .expert = { $run-rising }
thermometer-limit = { $here } { $state ->
        [filled] is { $limit }
        [next] { end-words.bound } { $limit }
       *[first] is { end-words.bound } { $limit }
    }
