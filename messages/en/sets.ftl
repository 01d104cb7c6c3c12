## Almost locked sets

named-set = { $name } is { $cells } ({ $digits })
    .expert = { $name }={ $cells } {"{"}{ $digits }{"}"}
sets-look = Each of these sets has one more candidate than it has cells, so it uses all its candidates but one: { $sets }.
set-holds = So { $cells-count ->
        [one] {""}
       *[other] one of
    } { $cells } is { $z }, and a cell that sees { $cells-count ->
        [one] it
        [2] both
       *[other] them all
    } cannot be.

technique-wxyz-wing = WXYZ-Wing
    .idea = Four cells have four candidates between them, and only one of those could be used twice. Without it there would be three digits for four cells, so one of the cells holds it.
wxyz-wing =
    .terms = sees
    .look = { $wing } can only be { $all }.
    .why = Each of { $once } can be used only once there, because its places all see each other. That fills just three of the four cells. { set-holds }
    .expert = { $all } in { $wing }, Z={ $z }
technique-als-xz = ALS-XZ
    .idea = An almost locked set (ALS) is some cells of a row, column or box with one more candidate than cells. When two sets cannot both hold a digit, one of them holds all its other digits.
als-xz =
    .terms = sees
    .look = { sets-look }
    .why = Every { $x } in A sees every { $x } in B, so one set does without { $x } and holds all its other { symbol }s, including { $z }. { $held }
    .expert = { $sets }, X={ $x }, Z={ $z }
als-double =
    .terms = sees
    .look = { sets-look }
    .why = For each of { $x }, every place in A sees every place in B, so only one set can hold it. Neither set can do without both, so they take one each, and each holds all its other { symbol }s. A candidate goes if it sees every place of one of those others in A or in B, or every place of a shared one in both.
    .expert = { $sets }, doubly linked by { $x }

technique-als-xy-wing = ALS-XY-Wing
    .idea = An XY-Wing made of three almost locked sets: cells of a row, column or box with one more candidate than cells. A set that loses one digit holds all its others.
technique-als-chain = ALS Chain
    .idea = An XY-Chain made of four or more almost locked sets: cells of a row, column or box with one more candidate than cells. A set that loses one digit holds all its others.
set-hop = { link-number } { $index ->
        [0] If { $name } has no { $lost }, { $to }.
       *[other] Then { $name } has no { $lost }, so { $to }.
    }
set-chain =
    .terms = sees
    .look = { sets-look }
    .why = { $hops } So at least one of { $end-cells } is { $z }, and a cell that sees { $end-cells-count ->
        [2] both
       *[other] them all
    } cannot be.
    .expert = { $chain }

technique-death-blossom = Death Blossom
    .idea = Try each candidate of one cell. Each takes a digit away from a set of cells that had just one to spare, so that set holds all its others. When the same digit is forced every time, one of the sets holds it.
death-blossom =
    .terms = sees
    .look = { $stem } can only be { $own }. { sets-look }
    .why = { $cases } A cell that sees all of those places cannot be { $z }.
    .expert = stem { $stem }, { $sets }, { $cases }
petal = If { $stem } is { $x }, { $name } loses its { $x } and needs all its other { symbol }s, so { $cells-count ->
        [one] { $cells }
       *[other] one of { $cells }
    } is { $z }.
    .expert = ({ $x }){ $name }

technique-sue-de-coq = Sue de Coq
    .idea = Take cells where a line crosses a box, and a few more from each. When they have just as many candidates as cells, and none can be used twice, every one is used.
sue-de-coq =
    .look = { $core }, where { $line } crosses { $box }, can only be { $core-digits }. In the { $line-kind }, { $a } can only be { $a-digits }. In the { $box-kind }, { $b } can only be { $b-digits }.
    .why = { $twice-count ->
        [0] These { $count } cells have { $count } { symbol }s between them, and none can be used twice, so all are used.
       *[other] Only { $twice } can be used twice, which makes just enough for these { $count } cells, so all are used.
    } They supply { $in-line } to { $line }, and { $in-box } to { $box }.
    .expert = { $core } {"{"}{ $core-digits }{"}"} with { $a } {"{"}{ $a-digits }{"}"} and { $b } {"{"}{ $b-digits }{"}"}
