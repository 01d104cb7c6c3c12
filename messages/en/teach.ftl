## Worksheets

sheet-title = Sudoku
key-of-sheet = Answers: { $title }
key-title = Answers
sheet-stuck = { $filled ->
        [0] Stuck at the start?
        [one] Stuck after one cell?
       *[other] Stuck after about { $filled } cells?
    } { $look } { $what }
sheet-hint-digit = Where can { $digit } go?
sheet-hint-technique = Try { $name }.

## The parts of a lesson

lesson-numbered = Lesson { $number }: { $title }
key-of-lesson = Answers to { $title }
script-of-lesson = { $title } (for the teacher)
section-goal = Goal
section-rules = The rules
section-example = A worked example
section-finish = Finish this one
section-practice = Find the next step
section-mistake = Spot the mistake
section-justify = How do you know?
section-reference = To look up
section-puzzles = Puzzles
section-colour = Colour in
section-cut = Cut and stick
section-explore = To explore

goal-technique = Learn to spot { $name }, and to say why it works.
lesson-other-size = The step did not turn up at the size asked for, so these grids are { $size }x{ $size }.
todays-idea = today's idea
once-in-each = Once in each { $sort ->
        [row] row
        [column] column
       *[box] box
    }
fact = { $sort ->
        [greater] { $left } is greater than { $right }
        [less] { $left } is less than { $right }
        [difference] { $high } − { $low } = { $value }
        [ratio] { $low } × { $value } = { $high }
        [sum] { $left } + { $right } = { $value }
       *[other] { $left } and { $right } fit this mark
    }
fact-of-clue = { $sort ->
        [whisper] { $listed }: far apart
        [renban] { $listed }, in any order
        [palindrome] { $listed }, from either end
       *[sum] { $added } = { $sum }
    }
fact-both = { $first }, and { $next }

legend-names = r2c3 is the cell in row 2 and column 3.
legend-candidates = The small { symbol }s are a cell's candidates: those that could still go in it.
legend-removed = Ringed and boxed candidates make the pattern, and crossed ones go.
legend-placed = The { symbol } in a frame is the new one.
legend-order = Beside the grid, each cell is drawn above those that are smaller.
legend-supposed =
    The boxed { symbol } is supposed. Solid arrows lead to the { symbol }s that it forces, and a thin stroke
    marks what they rule out.
legend-links = A solid link means “if not this, then that”; a dashed one, “if this, then not that”.
legend-numbers = The numbers in diamonds match the numbered lines of the explanation.

finish-removal = What can be crossed out? Finish the step.
    .child = What can you cross out?
finish-placement = Finish the step: say what goes where, and why.
    .child = Put it in.
practice-task = Use { $name } once in each grid. { $action ->
        [remove] Mark the pattern, and cross out what it rules out.
        [place] Fill in one cell.
       *[either] Fill in a cell, or cross out candidates.
    }
practice-hint = Hint: { $look }
practice-others = This is one answer; there may be others.
claim-placement = A friend has put { $digit } in { $cell }.
claim-removal = A friend says: “The crossed candidates can go.”
claim-is-right = Your friend is right. How do you know?
slip-placement = { claim-placement } Why is that wrong? Put it right.
    .child = { claim-placement } Oops! Ring the one that shows why it cannot go there. What should your friend do?
slip-twin = { $digit } cannot go in { $cell }: there is one already in { $houses }.
slip-other-digit = { $digit } cannot go in { $cell }: only { $right } can.
slip-other-cell = { $digit } cannot go in { $cell }: { $house } has just one place for it, and that is elsewhere.
slip-removal =
    A friend has found the pattern, but crossed out one candidate too many. Circle it. Why does the pattern
    not rule it out?
slip-removal-answer = The { $digit } in { $cell } must stay: the pattern does not rule it out, and it is that cell's answer.
puzzles-need = Each puzzle has one solution and needs { $name }. The rest takes only steps that you know.
puzzles-known = Each puzzle has one solution, and takes only steps that you know.
puzzles-none = Practice in this lesson is by positions only: no whole puzzle was found that needs { $name } and nothing harder.

## Courses

course-contents = Contents
guide-title = Teacher's guide
guide-of-course = { guide-title }: { $title }
guide-known = Pupils should already know: { $names }.
guide-puzzles = Whole puzzles: { $count } ({ $levels }).
class-sheet-title = My own puzzle
class-sheets = A different sheet for each of the { $count } pupils.

## For the teacher: where material falls short, and why it cannot be made

in-lesson = lesson { $number }: { $cause }
note-no-puzzles = no whole puzzle was found for { $id }, so it has positions only
note-no-puzzles-no-singles = { note-no-puzzles }; if the pupils know singles, add known = ["singles"]
note-disguises = { $id } is rare, so some of the puzzles are one puzzle rearranged
note-shared-solution = puzzles { $numbers } have the same solution, perhaps in disguise
note-left-over = every pupil gets the same number of puzzles, which leaves { $count } out
sheet-too-few = { $puzzles } puzzles are too few for { $sheets } sheets
sheet-no-solution = puzzle { $name } has no solution
sheet-several-solutions = puzzle { $name } has more than one solution
class-too-large = a course makes sheets for at most { $most } pupils
lesson-on-family = { $id } is a family; choose one of { $members }
lesson-too-many = a lesson sets at most { $most } puzzles
lesson-minutes = a lesson takes from { $least } to { $most } minutes
lesson-too-large = lessons use grids up to { $size }x{ $size }
lesson-no-example = { $id } has no example
lesson-own-needs = this lesson's puzzles need { $id }, and cannot be made to need another technique
course-one-subject = give either a technique or a topic
course-known = known: { $cause }
revision-too-early = revision needs an earlier lesson on a technique
revision-no-puzzles = no puzzle was found that the earlier lessons solve; ask for more givens
