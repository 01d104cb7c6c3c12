## Lessons on a screen

card-idea = The idea
card-idea-named = The idea: { $name }
card-spotting = How to spot it
card-picture = A picture for this card
card-empty = empty
card-meet = Meet the four friends: { $names }. Touch each one, and say its name.
card-find = Tap every { $name } one.
card-house = A happy { house-sort } has one of each. They may stand in any order.
card-missing = This is a { house-sort }. It wants one of each. Who is missing?
card-twins = Two that are the same are twins. Tap the twins in this { house-sort }.
card-check = Look along each row, down each column and in each box. Tap every one that has a twin.
card-difference = How far apart are these two numbers?
card-cycle = Can this block be filled, or do its signs make a cycle?
card-hasse = On paper, draw its Hasse diagram and ring the minimal cells.
topic-whole-grid = A whole grid
goal-whole-grid = Now fill a whole grid. Every row, column and box wants one of each.
quiz-other-one = That one is { $name }.
quiz-there-already = Look: this { house-sort } has { $name } already.
quiz-no-twin = There is only one { $name } here. Look for two the same.
quiz-no-twin-in-grid = That { $name } has no twin in its row, its column or its box.
quiz-it-is-right = There are no twins
quiz-look-again = Look again at row { $row }.
quiz-other-difference = { $low } + { $jumps } is { $reached }, not { $high }. Count the jumps from { $low } to { $high }.
quiz-other-partner = { $high } − { $low } is { $found }, not { $difference }.
quiz-can-be-filled = It can be filled
quiz-has-cycle = It has a cycle
quiz-try-filling = Try it: write 1 in a cell that is smaller than all its neighbours, then 2, and go on until you stick.
quiz-try-walking = Try it: keep stepping to a smaller cell. Do you ever come back?

## Drills

drill-place = Use { $name } to place one { symbol }.
    .child = Find one empty space that you can be sure of, and fill it in.
drill-remove = Find a place to use { $name }. Mark the cells of its pattern, and cross out what it removes.
    .child = Mark the spaces that help, and cross out what cannot be.
drill-no-conclusion = Mark the cells of the pattern, and then cross out a candidate that it removes.
drill-no-placement = Fill in a cell first.
    .child = Fill in a space first.
drill-no-removal = Yes, that is the pattern. Now cross out what it removes.
drill-hint-digits = Think about where { $digits } can go.
drill-hint-cell = Try the yellow cell.
    .child = Try the space that is lit up.
drill-hint-pattern = The yellow cells make the pattern. What does it remove?
drill-twin-in-house = { $digit } cannot go in { $cell }: { $house } has it already, in { $twin }.
    .child = Not there. Look: { $house } has { $digit } already.
drill-no-pattern = Now mark the cells that make you sure of that.
drill-right = { $more ->
        [0] Right.
        [one] Right. The same pattern removes one more candidate.
       *[other] Right. The same pattern removes { $more } more candidates.
    }
    .child = Yes! Well done.
drill-right-own-chain = Right. That is a chain of your own, and it holds.
drill-pattern-short = What you crossed out does go, but the pattern that shows it needs { $count ->
        [one] one more cell
       *[other] { $count } more cells
    }.
drill-pattern-idle = What you crossed out does go, but { $cells } { $count ->
        [one] is
       *[other] are
    } no part of the pattern that shows it.
drill-other-idea = That does follow, but not by { $name }. Can you find a place where this technique does the work?
    .child = That is true! But today's idea works in another space. Can you find it?
drill-filled = { $cell } is filled already.
drill-twin = { $digit } cannot go in { $cell }: it sees the { $digit } in { $twin }.
    .child = Not there. Look at the marked space: it has { $digit } already.
drill-no-candidate = { $digit } is not a candidate of { $cell }.
    .child = That space cannot be { $digit }.
drill-other-digits = Nothing there makes it { $digit } yet: { $cell } could also be { $others }.
    .child = Not yet. That space could be { $others } too.
drill-other-places = You cannot be sure of that yet: { $places }.
    .child = Not yet. Look at the marked spaces: { $digit } could go in those too.
drill-place-in = { $house } could have its { $digit } in { $cell }
drill-nothing-forced = The cells that you marked force nothing on the { $digit } in { $cell }. Check that no place or candidate of the pattern lies outside them.
drill-way-to-keep = That does not follow. Suppose that { $way }. Your pattern allows that, and { $cell } could still be { $digit }.
    .child = Not yet. That space could still be { $digit }.
drill-holds = { $cell } is { $digit }
drill-unfit = this is not a position where { $id } applies
drill-claim-outside = the answer names a cell or a digit that a { $size }x{ $size } grid does not have
unit-has-no-drills = the lesson "{ $title }" is not about one technique, so it has no drills

## How to spot each technique

spot-unique-missing-candidate =
    Look for the fullest row, column or box. If it has just one empty cell, go through the { symbol }s in order
    until you meet the one that is missing.
    .child = Find a line or a box with just one empty space. Which one is missing?
spot-hidden-single =
    Pick a { symbol } that is already in the grid many times. In a box that lacks it, cross out each row and column
    that has it, and see whether one cell is left. Then try rows and columns in the same way.
    .child = Pick one that you can see many times. Find a box without it. Where can it still go?
spot-naked-single =
    Look where a crowded row crosses a crowded column. Count off what that cell's row, column and box already have.
    .child = Pick an empty space. Look across, up and down, and in its box. Which one can you not see?
spot-pointing =
    When scanning leaves a digit two or three cells in a box, check whether they are in one line. If they are,
    follow that line out of the box.
spot-claiming =
    Take one digit along a row or column. If all its places fall inside one box, look at the rest of that box.
spot-naked-pair =
    Look only at cells with two candidates. When two of them are the same, ask whether they share a row, column or
    box.
spot-hidden-pair =
    In a row, column or box, note each digit that has just two places. Look for two digits with the same two,
    however many other candidates those cells have.
spot-naked-triple =
    In a row, column or box, look at the cells with two or three candidates. Find three that use only three digits
    between them; none needs to have all three.
spot-hidden-triple =
    Try a row, column or box with many empty cells. List the digits with two or three places, and look for three
    that keep to the same three cells.
spot-x-wing =
    Highlight one digit. Find the rows where it has just two places, and look for two that make a rectangle. Then do
    the same with columns.
spot-skyscraper =
    Highlight one digit, and look for an X-Wing with one corner out of line. The two corners that do not line up are
    the ones that matter.
spot-two-string-kite =
    Highlight one digit. Find a row and a column with just two places each, and see whether one end of each lies in
    the same box. Then look where the far ends cross.
spot-xy-wing =
    Start from a cell with two candidates. Among the two-candidate cells that it sees, look for one with each of its
    digits, both with the same third digit.
spot-w-wing =
    Find two cells with the same two candidates that do not see each other. For either digit, look for a row, column
    or box where it has just two places, one seeing each cell.
spot-x-chain =
    Highlight one digit, and join its two places wherever it has just two. Look for such joins whose ends see each
    other, and go on from one to the next.
spot-xy-chain =
    Start from a cell with two candidates, and suppose that it is not one of them. Go from one such cell to the
    next, and stop whenever that digit turns up.
spot-minimal-cell =
    Look for a cell whose signs all point at it. If it is the only such cell in its box, it holds the lowest digit.
spot-maximal-cell =
    Look for a cell whose signs all open towards it. If it is the only such cell in its box, it holds the highest
    digit.
spot-difference-pair =
    Start with the largest differences, which allow the fewest pairs, and with any mark beside a filled cell. List
    the pairs that fit.
spot-required-digit = Find a mark that has only two or three pairs left, and see whether one digit is in them all.
spot-mark-run =
    Look for three or more cells joined by marks in one row, column or box. Try each digit at one end, and follow it
    along.
spot-sum-last-cell = After each digit that you write, look at its cage. If one cell is left, subtract.
spot-single-combination = Look for a sum that is very small or very large for its number of cells.
spot-rule-of-45 =
    Find a row, column or box that its cages fill but for one cell, or overshoot by one. Edges and corners are the
    likeliest.
spot-rule-of-45-several =
    Add a second and a third row or column from the edge inwards, and watch for the moment when just one cell is
    left over or sticks out.
spot-sum-range =
    Look at a cage whose sum is near the least or the most that its cells can make. Fill all its cells but one with
    the extreme, and see what is left for that one.
spot-sum-combinations =
    Go back to a small cage whenever one of its cells loses a candidate. In a cage of two, that candidate's partner
    goes too.
spot-sum-digit =
    Write out the combinations of a cage that has only a few. Look for a digit that is in every one, and then at the
    cells that see all its places.
spot-hidden-cage =
    Use the rule of 45 even when it leaves two or three cells. It helps most when their sum is very small or very
    large.
spot-cage-split =
    When all the cells that the rule of 45 leaves belong to one cage, subtract their sum from the cage's.
spot-innies-less-outies =
    Look for a row, column or box with one cell left over and one sticking out. A large difference between them
    limits both.

## The same for a family, where a technique has none of its own

spot-subsets =
    Take one row, column or box at a time. Look at its cells with the fewest candidates, and at its digits with the
    fewest places.
spot-direct =
    When a digit has two places left in a row, column or box, ask whether a pattern nearby takes one of them away.
spot-restrictions = Before anything else, cross out of each marked cell the digits of the wrong kind.
spot-moves =
    When a digit has two or three places in a row, column or box, look for a cell that sees them all, counting the
    chess moves too.
spot-signs =
    Work on the lowest and the highest digit that is still to be placed, and on the longest runs of signs that point
    one way.
spot-marks =
    List the pairs that each mark still allows, starting with the marks that have the fewest. Then ask what each
    pair would do to the cells around it.
spot-fillings = Choose a row, column or box with few empty cells and many marks, and list every way to fill it.
spot-sums =
    Start with the sums that can be made in the fewest ways, and set them against the other sums in their row,
    column or box.
spot-lines =
    Start with the longest lines and the most extreme clues, and ask which digits could never fit on them.
spot-leftovers =
    Draw a line across the grid that the regions nearly follow. Compare the cells that stick out on one side with
    those on the other.
spot-fish =
    Highlight one digit, and look only at the rows where it has few places. See whether they keep to as many
    columns. Then swap rows and columns.
spot-finned-fish =
    Look for a fish that one or two extra places spoil. If those are all in one box, it still works inside that box.
spot-wings =
    Look at the cells with two or three candidates, and for a few that see each other and use few digits between
    them.
spot-single-digit =
    Highlight one digit, and join its two places wherever it has just two. Look for two joins with ends that see
    each other.
spot-colouring =
    Choose a digit that has just two places in many rows, columns and boxes, and colour them in turn. Watch for a
    cell that sees both colours, or a colour that sees itself.
spot-uniqueness =
    Look for the same two candidates again and again, above all at the corners of a rectangle that lies in two
    boxes.
spot-exclusion =
    Look for cells that all see several of the same cells with two candidates, and list the ways to fill them.
spot-almost-locked-sets =
    In a row, column or box, look for cells that have one more digit than there are cells. Then look for another
    such set that shares two digits with it.
spot-exotic =
    These show in the givens of the very hardest puzzles: a few digits that keep to the same rows and columns, and
    leave the others bare.
spot-chains =
    Mark every cell with two candidates and every digit with two places. Suppose that one end is false, follow those
    links, and keep asking what both ends would remove.
spot-cycles =
    Follow a chain of cells with two candidates and digits with two places, and watch for it to come back to its
    start.
spot-forcing-chains =
    Choose a cell or a digit with few choices, each of which settles a lot. Follow each in turn, and note what they
    all agree on.
spot-trial = Keep this for last. Choose a candidate that would settle many cells at once, and work in pencil.
spot-contradiction =
    Look for a cell with no candidate, a digit with no place, or a digit twice in one row, column or box.

## The catalogue

family-name = { $family ->
        [singles] Singles
        [locked-candidates] Locked candidates
        [subsets] Pairs, triples and quads
        [direct] Patterns that place a digit at once
        [restrictions] Even and odd cells
        [moves] Chess moves
        [signs] Greater-than signs
        [marks] Differences and dots
        [fillings] Fillings
        [sums] Cages and sums
        [lines] Lines
        [leftovers] Leftovers
        [fish] Fish
        [finned-fish] Finned fish
        [wings] Wings
        [single-digit] Patterns on one digit
        [colouring] Colouring
        [uniqueness] Uniqueness
        [exclusion] Exclusion
        [almost-locked-sets] Almost locked sets
        [exotic] Exotic patterns
        [chains] Chains
        [cycles] Loops
        [forcing-chains] Forcing chains
        [trial] Trial
       *[contradiction] Contradictions
    }
