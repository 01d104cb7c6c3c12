## Unique rectangles. The "floor" is the corners with only the two digits; the "roof" is the rest.

technique-unique-rectangle-1 = Unique Rectangle Type 1
    .idea = A puzzle with one solution cannot end with just two digits in a rectangle of cells across two boxes, because they could be swapped. When three corners have only those two, the fourth holds something else.
technique-unique-rectangle-2 = Unique Rectangle Type 2
    .idea = A rectangle of cells across two boxes must not end with just two digits, which could be swapped. When its only other candidate is one digit in two corners of a side, one of them holds it.
technique-unique-rectangle-3 = Unique Rectangle Type 3
    .idea = A rectangle of cells across two boxes must not end with just two digits, which could be swapped. So one corner holds something else. Together with other cells of its row, column or box, it can use some digits up.
technique-unique-rectangle-4 = Unique Rectangle Type 4
    .idea = A rectangle of cells across two boxes must not end with just two digits, which could be swapped. When the side with further candidates must hold one of the two, it cannot hold the other.
technique-unique-rectangle-5 = Unique Rectangle Type 5
    .idea = A rectangle of cells across two boxes must not end with just two digits, which could be swapped. When its only other candidate is one digit in opposite corners, or in three, one of them holds it.
technique-unique-rectangle-6 = Unique Rectangle Type 6
    .idea = A rectangle of cells across two boxes must not end with just two digits, which could be swapped. When opposite corners have only those two, and one digit forms an X-Wing on the rectangle, it goes in those corners.
    .differs = It is enough that the digit has no other place in the two rows, or in the two columns.
technique-hidden-rectangle = Hidden Rectangle
    .idea = A rectangle of cells across two boxes must not end with just two digits, which could be swapped. One corner with only those two is enough, when one digit is confined to the rectangle in the row and column of the opposite corner.
rectangle =
    .terms = sees
    .settles = { one-roof.settles }
    .look = { $cells } form a rectangle in which every corner { $state ->
        [worn] has, or once had,
       *[whole] has
    } the candidates { $pair }. { $floor } can only be { $either }.
    .why = If the corners held only { $pair }, the two could be swapped for a second solution, and this puzzle has just one. { $ending }
    .expert = { $either } in { $cells }, { $ending }
rectangle-one-cell = So { $roof } must be { $extras }.
    .expert = extra { $extras } in { $roof }
rectangle-one-digit = So one of { $roof } must be { $extras }, and a cell that sees { $roof-count ->
        [2] both
       *[other] all three
    } cannot be.
    .expert = extra { $extras } in { $roof }
rectangle-subset = So one of { $roof } must be { $extras }. Take that corner together with { $others }, which can only be { $choice }. That makes { $digits-count } cells of { $house } for just { $digits }, so they use each one up. A cell that sees all their places for one of those cannot hold it.
    .expert = naked { $digits } with { $others }
rectangle-locked = In { $houses }, { $x } has no place outside { $roof }. One of them is { $x }. If the other were { $y }, the corners would hold only those two.
    .expert = { $x } locked in { $houses }
rectangle-crossed = In { $houses }, { $x } has no place outside the rectangle. So if one of { $roof } were { $x }, both would be, and the other corners would be { $y }.
    .expert = { $x } locked in { $houses }
rectangle-hidden = In { $houses }, { $x } has no place outside the rectangle. So if { $opposite } were { $y }, both corners next to it would be { $x }, and { $start } would be { $y }.
    .expert = { $x } locked in { $houses }

## Avoidable rectangles

technique-avoidable-rectangle-1 = Avoidable Rectangle Type 1
    .idea = Two digits in a rectangle across two boxes could be swapped unless one corner is a clue. So when you have filled three corners yourself, the fourth must break the pattern.
avoidable-corner =
    .look = { $start } is { $x }, and { $filled } are { $y }. None is a clue, and they are three corners of a rectangle.
    .why = If { $opposite } were { $x }, the { $x }s and { $y }s could be swapped for a second solution, and this puzzle has just one.
    .expert = { $x }/{ $y } in { $cells }
technique-avoidable-rectangle-2 = Avoidable Rectangle Type 2
    .idea = Two digits in a rectangle across two boxes could be swapped unless one corner is a clue. When you have filled two corners yourself and the others share one way out, one of them takes it.
avoidable-side =
    .terms = sees
    .look = { $start } is { $x } and { $filled } is { $y }; neither is a clue. They form a rectangle with { $opposite }, which is { $x } or { $extra }, and { $side }, which is { $y } or { $extra }.
    .why = If neither were { $extra }, the { $x }s and { $y }s could be swapped for a second solution, and this puzzle has just one. So a cell that sees both { $opposite } and { $side } cannot be { $extra }.
    .expert = { $x }/{ $y } in { $cells }, extra { $extra }
