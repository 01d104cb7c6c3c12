## Two strong links on one digit

technique-skyscraper = Skyscraper
    .idea = A digit has just two places in each of two rows, and one from each shares a column. Then one of the other two holds it. It also works with rows and columns swapped.
technique-two-string-kite = 2-String Kite
    .idea = A digit has just two places in a row and two in a column, and one from each shares a box. Then one of the other two holds it.
technique-turbot-fish = Turbot Fish
    .idea = A digit has just two places in each of two rows, columns or boxes, and one from each cannot both hold it. Then one of the other two does.
    .differs = Skyscrapers and 2-String Kites are Turbot Fish too, and are tried first under their own names.
turbot =
    .terms = sees
    .look = In { $one }, { $x } can only go in { $a } or { $b }. In { $two }, it can only go in { $c } or { $d }.
    .why = { $b } and { $c } share { $joint }, so they are not both { $x }. Then { $a } or { $d } is { $x }, and a cell that sees both cannot be.
    .expert = { $chain }

technique-empty-rectangle = Empty Rectangle
    .idea = When a digit's places in a box lie in one row and one column, keeping it out of one of them forces it into the other.
empty-rectangle =
    .terms = sees
    .look = In { $box }, every place for { $x } is in { $entry } or { $exit }. In { $line }, { $x } can only go in { $near } or { $far }.
    .why = If { $near } is { $x }, the { $box-kind } cannot have its { $x } in { $entry }, so it has it in { $exit }. Otherwise { $far } is { $x }. Either way, a cell of { $exit } outside the { $box-kind } that sees { $far } cannot be { $x }.
    .expert = { $chain }

## W-Wing

technique-w-wing = W-Wing
    .idea = Two cells have the same two candidates. If they cannot both take one of the two, at least one of them takes the other.
w-wing =
    .terms = sees
    .look = { $one } and { $two } can each only be { $pair }. In { $house }, { $x } can only go in { $a } or { $b }.
    .why = If { $a } is { $x }, { $one } is { $z }. If { $b } is { $x }, { $two } is { $z }. Either way, a cell that sees both { $one } and { $two } cannot be { $z }.
    .expert = { $chain }

## Finned fish

technique-finned-x-wing = Finned X-Wing
    .idea = A digit's places in two rows lie in two columns (an X-Wing), but for an extra place or two: the fins. Try it with the digit in a fin, and without.
technique-finned-swordfish = Finned Swordfish
    .idea = A Swordfish but for a few extra places, the fins. Either a fin holds the digit or the Swordfish is real, so what both would remove can go.
technique-finned-jellyfish = Finned Jellyfish
    .idea = A Jellyfish but for a few extra places, the fins. Either a fin holds the digit or the Jellyfish is real, so what both would remove can go.
technique-sashimi-x-wing = Sashimi X-Wing
    .idea = A Finned X-Wing with a corner missing: without its extra places, the fins, one line would have a single place left. The argument is the same.
technique-sashimi-swordfish = Sashimi Swordfish
    .idea = A Finned Swordfish in which one line would have a single place left without its extra places, the fins. The argument is the same.
technique-sashimi-jellyfish = Sashimi Jellyfish
    .idea = A Finned Jellyfish in which one line would have a single place left without its extra places, the fins. The argument is the same.
finned-fish =
    .terms = sees
    .look = In { $bases }, { $fish } can only go in { $covers }, or in { $fins } ({ $fins-count ->
        [one] the fin
       *[other] the fins
    }).
    .why = If { $fins-count ->
        [one] the fin
       *[other] a fin
    } is { $fish }, it rules out every cell that it sees. If not, those { $bases-kind }s supply the { $fish } of each of those { $covers-kind }s, and no other cell there is { $fish }. A cell that is ruled out in every case cannot be { $fish }.
    .expert = { $fish } in { $bases } / { $covers }, fin { $fins }

## Colouring

technique-remote-pair = Remote Pair
    .idea = Along a path of cells with the same two candidates, each seeing the next, the two digits take turns.
remote-pair =
    .terms = sees
    .look = { $path } can each only be { $pair }, and each sees the next.
    .why = So the two { symbol }s take turns: { $odd } hold one, and { $even } the other. A cell that sees one from each group can be neither.
    .expert = { $pair } in { $path }

colour-groups = In each of { $houses }, { $x } has just two places. Colour the two differently each time: { $a } { $a-count ->
        [one] gets
       *[other] get
    } colour A, and { $b } colour B.
more-colour-groups = Do the same in { $more-houses }: { $c } { $c-count ->
        [one] gets
       *[other] get
    } colour C, and { $d } colour D.

technique-simple-colouring = Simple Colouring
    .idea = Where a digit has just two places in a row, column or box, give them opposite colours, and carry on from each. One colour holds the digit everywhere, and the other nowhere.
colour-trap =
    .terms = sees
    .look = { colour-groups }
    .why = Either every A is { $x } or every B is. So a cell that sees both colours cannot be { $x }: { $target } sees { $sees-a } (A) and { $sees-b } (B).
    .expert = trap on { $x }, ({ $a }) / ({ $b })
colour-wrap =
    .terms = sees
    .look = { colour-groups }
    .why = Either every A is { $x } or none is. But { $meeting } are both A and see each other, so none is.
    .expert = wrap on { $x }, ({ $a }) / ({ $b }), { $meeting } clash

technique-multi-colouring = Multi-Colouring
    .idea = Colour two separate networks of one digit, each with its own two colours. Colours that see each other cannot both hold the digit.
colours-trap =
    .terms = sees
    .look = { colour-groups } { more-colour-groups }
    .why = { $meeting } see each other, so A and C are not both { $x }. Then every B is { $x }, or every D is. A cell that sees both of those colours cannot be { $x }.
    .expert = { $x } in ({ $a }) / ({ $b }) and ({ $c }) / ({ $d }), joined at { $meeting }
colours-wrap =
    .terms = sees
    .look = { colour-groups } { more-colour-groups }
    .why = Either every C is { $x } or every D is. But A sees C ({ $meeting }) and also D ({ $other-meeting }). So no A is { $x }.
    .expert = { $x } in ({ $a }) / ({ $b }), the first sees both ({ $c }) / ({ $d })

technique-3d-medusa = 3D Medusa
    .idea = Colouring across digits. Of two candidates that take turns exactly one is true, so one colour is true everywhere, and the other nowhere.
medusa-colours = Give opposite colours to the two candidates of a cell, and to the two places of a { symbol } in a row, column or box.{ line }Colour A: { $a }.{ line }Colour B: { $b }.{ line }
medusa-clash =
    .settles = yes
    .look = { medusa-colours }
    .why = { $clash } are both A, and cannot both be true. So every A is false, and every B is true.
    .expert = A={ $a } / B={ $b }, { $clash } clash
medusa-trap =
    .look = { medusa-colours }
    .why = Either every A is true or every B is. { $traps }
    .expert = A={ $a } / B={ $b }
medusa-trapped = { $target } is ruled out by { $a } (A), and also by { $b } (B).

## More fish

technique-siamese-fish = Siamese Fish
    .idea = The same rows, or columns, can be read as a finned fish in two ways, each with its own fins. Each reading removes its own candidates.
siamese-fish =
    .terms = sees
    .look = Look at the places for { $fish } in { $bases }. Unless a fin is { $fish }, each of those { $bases-kind }s supplies it to one { $covers-kind }.
    .why = { $halves }
    .expert = { $fish } in { $bases } / { $halves }
siamese-half = They are in { $covers } but for { $fins }, so { $targets } cannot be { $fish }: { $targets-count ->
        [one] it is in one of those { $covers-kind }s and sees
       *[other] they are in those { $covers-kind }s and see
    } { $fins-count ->
        [one] that fin
       *[other] those fins
    }.
    .expert = { $covers } fin { $fins }

technique-franken-fish = Franken Fish
    .idea = A fish in which boxes stand in for some of the rows or columns. When a digit's places in three houses lie within three others, the first three supply it to all the others.
franken-fish =
    .terms = sees
    .look = In { $bases }, { $fish } can only go in { $covers }{ $fins-count ->
        [0] .
        [one] , or in { $fins } (the fin).
       *[other] , or in { $fins } (the fins).
    }
    .why = None of those places is in two of { $bases }, so there are { $bases-count } different { $fish }s among them. { $fins-count ->
        [0] These are the { $fish }s of { $covers }, which can have no other.
       *[other] If a fin is { $fish }, it rules out every cell that it sees. If not, these are the { $fish }s of { $covers }, which can have no other. A cell that is ruled out in every case cannot be { $fish }.
    }
    .expert = { $fish } in { $bases } / { $covers }{ $fins-count ->
        [0] {""}
       *[other] , fin { $fins }
    }
