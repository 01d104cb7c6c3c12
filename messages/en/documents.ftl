## Around the pictures of a solve or a hint

picture = Picture
the-puzzle = The puzzle
solve-result = Result
one-solution = One solution
another-solution = Another solution
title-several = Puzzles, step by step
hint-title = Hint
hint-finishes = {"["}Only the basics are needed after this.]
legend-terminal = =5 placed   -5 removed   (5) [5] causes   {"{5}"} last candidate   _ look here   × ruled out
legend-cages = ¹⁵ a cage's sum   ╏ a cage crosses into the next box
picture-innie = in
picture-outie = out
legend-shading = { $sort ->
        [even] □ even
        [odd] ○ odd
       *[house] ░ extra house
    }
aloud-row = Row { $number }: { $digits }.
aloud-blank = blank

## A solve in HTML

stepper-steps = Steps
stepper-place = Step
stepper-back = Back
stepper-next = Next
stepper-try = Let me try each step first
stepper-reveal = Show the step
stepper-print = Print
stepper-how = Use the buttons, the arrow keys or a swipe to move through the steps.
stepper-puzzle = Puzzle { $id }
stepper-step = Step { $number } of { $count }
stepper-before = The grid before this step

## On paper

sheet-name = Name
sheet-date = Date
sheet-page = Page { $number } of { $count }
puzzle-id = id { $id }
see-page = { $sort ->
        [puzzle] p. { $page }
        [hint] Hint p. { $page }
        [answer] Answer p. { $page }
       *[part] { $page }
    }
see-place = { $sort ->
        [hint] Hint
        [answer] Answer
       *[puzzle] Puzzle
    }

## The catalogue of techniques

catalogue-title = Techniques
catalogue-introduction =
    The techniques of the `teach` pipeline come first, in its order. A rating is that of the technique's
    easiest form.
catalogue-column = { $column ->
        [id] id
        [name] name
        [technique] technique
        [family] family
        [rating] rating
        [pipelines] pipelines
       *[idea] idea
    }
catalogue-entry = { $name } ({ $id }; rated from { $rating }; in { $pipelines })

## Why a document cannot be made

no-such-step = there is no step { $number }; the explanation has { $count }
paper-unknown =
    “{ $text }” is no size of paper; give a4, a5, b5 or letter, or a width and a height from { $least } to { $most }
    inches, as in 6x9 or 148x210mm
pdf-failed = the PDF could not be made: { $cause }
pdf-empty-page = a page has no area

## A run of steps between two key moves

run-in-brief = { $steps ->
        [one] Step { $first }
       *[other] Steps { $first } to { $last }
    }: { $filled ->
        [0] only removals
        [one] one cell is filled
       *[other] { $filled } cells are filled
    } ({ $names }).
    .child = { $filled ->
        [0] Next we cross some things out.
        [one] Next we can fill one space.
       *[other] Next we can fill { $filled } spaces.
    }
stepper-between = On the way
