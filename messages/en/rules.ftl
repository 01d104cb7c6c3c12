## The rules of a puzzle, on paper and on the web page

rule-houses = Fill the grid so that every { $boxes ->
        [none] row and column
        [regions] row, column and outlined region
       *[boxes] row, column and box
    } has { $all } exactly once.
rule-each-listed = each of { $list }
rule-each-between = each { symbol } from { $first } to { $last }
rule-each-counted = each of the { $size } { symbol }s
rule-colour = { $shape } is { $digit ->
        [1] { colour-red }
        [2] { colour-green }
        [3] { colour-blue }
        [4] { colour-yellow }
        [5] { colour-purple }
        [6] { colour-orange }
        [7] { colour-pink }
        [8] { colour-turquoise }
       *[9] { colour-white }
    }
rule-values = They count as { $values }.
rule-diagonals = So do both long diagonals.
rule-all-marked = Every such mark is shown, so neighbours without one do not fit it.

# $sort is the type of a constraint, or the way in which its mark is printed.
rule = { $sort ->
        [greater] A sign between two cells opens towards the greater and points at the smaller.
        [difference] A number between two cells is their difference: the greater minus the smaller.
        [white-dot] At a white dot, the two cells differ by 1.
        [black-dot] At a black dot, one cell is double the other.
        [ratio] At a mark with ×, one cell is that many times the other.
        [sum] At a mark with +, the two cells have that sum.
        [xv] At an X, the two cells add up to 10, and at a V to 5.
        [thermo] Along a thermometer the cells grow, from the bulb to the tip.
        [house] Each shaded group of cells also has every { symbol } exactly once.
        [anti-knight] Two cells that are a chess knight's move apart never have the same { symbol }.
        [anti-king] Two cells that touch, even at a corner, never have the same { symbol }.
        [even] A cell with a grey square is even.
        [odd] A cell with a grey circle is odd.
        [cage] The cells of a dashed cage add up to the number in its corner, and no { symbol } repeats in a cage.
        [plain-cage] In a dashed cage without a number, no { symbol } repeats.
        [diagonal] A number with a small arrow outside the grid is the sum of the diagonal that it points along.
        [total] The cells inside a thin outline add up to the number after its “=”, and may repeat a { symbol }.
        [arrow] The cells along an arrow add up to the number in its circle.
        [pill] A long circle is read as one number, from the left or the top.
        [whisper] Neighbours along a solid green line differ by at least { $value }.
        [renban] A hollow purple line holds consecutive { symbol }s, in any order and with no repeat.
        [palindrome] A dotted grey line reads the same from both ends.
        [sandwich] A number outside a row or column is the sum of the cells between its 1 and its { $value }.
       *[other] The rule “{ $sort }” holds wherever it is marked.
    }

## What is drawn at one cell, as a screen reader says it

clue-region = region { $number }
clue-house = shaded group { $number }
clue-cell = { $sort }
clue-mark = { $sort ->
        [greater] greater than { $other }
        [less] less than { $other }
        [difference] differs from { $other } by { $value }
        [ratio] with { $other }, one is { $value } times the other
        [sum] with { $other } adds up to { $value }
        [whisper] differs from { $other } by at least { $value }
        [palindrome] the same as { $other }
       *[other] { $sort } with { $other }
    }
clue-wide = { $sort ->
        [cage] in the cage of { $sum } with { $others }
        [plain-cage] in a cage with { $others }
        [total] adds up to { $sum } with { $others }
        [circle] the circle of an arrow through { $others }
        [arrow] on an arrow with { $others }, the first of which is its circle
        [renban] on a renban with { $others }
        [alone] a cage of { $sum } by itself
        [row] its row has a sandwich sum of { $sum }
       *[sandwich] its column has a sandwich sum of { $sum }
    }
