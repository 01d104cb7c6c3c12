## The front of a book

book-subtitle = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }, { $levels ->
        [1] all { $first }
       *[other] from { $first } to { $last }
    }
book-copyright = Copyright © { $owner }
book-rights = All rights reserved.
book-promise = Every puzzle in this book has exactly one solution, and can be solved by the methods that the book teaches.
book-publisher = Published by { $name }
book-isbn = ISBN { $number }

book-how-to-play = How to play
book-how-summary = The rules, where to begin, and what to do when you are stuck.
book-begin-heading = Where to begin
book-begin =
    Pick a digit, and look for a row, column or box that has only one place left for it. Each digit that you write
    opens up others. Write one only when you can say why it must go there.
book-begin-clues =
    Start where a clue leaves least choice, which is where it calls for the smallest digits or the largest. Each
    digit that you write opens up others. Write one only when you can say why it must go there.
book-marks-heading = Pencil marks
book-marks =
    When nothing more can be placed, write small in each empty cell the digits that could still go in it. Most of
    the later techniques cross some of these out, until a cell has only one.
book-stuck-heading = If you are stuck
book-stuck =
    Each chapter opens with the techniques that its puzzles need. Above every puzzle are the pages of its hint and
    its answer. Rows are counted from the top, and columns from the left.
book-stuck-no-hints =
    Each chapter opens with the techniques that its puzzles need. Above every puzzle is the page of its answer. Rows
    are counted from the top, and columns from the left.

## Chapters

book-chapter = Chapter { $number }: { $level ->
        [starter] Starter
        [easy] Easy
        [mild] Mild
        [difficult] Difficult
        [fiendish] Fiendish
       *[extreme] Extreme
    }
book-range = { $more ->
        [0] Puzzle { $first }.
       *[other] Puzzles { $first } to { $last }.
    }
book-star-range = { $more ->
        [0] { $most }
       *[other] { $fewest } to { $most }
    }
book-stars = Expect { $stars }.
book-how-hard = Expect { $stars }, and { $minutes } a puzzle.
book-minutes = The minutes are an estimate for someone who solves often: take as long as you like.
book-new = New here: { $names }.
book-nothing-new = They need no new technique, but the steps take more finding. Here is the hardest once more.
book-recalled = From earlier chapters: { $names }.
book-spare-grid = Spare grid

## The back of a book

book-hints = Hints
book-hints-summary = Help at the place where each puzzle sticks.
book-hints-how =
    Each hint is for the hardest moment of its puzzle. It says where to look and what to try. The last sentence
    gives away a digit, so cover it if you can.
book-next-digit = That leads to { $digit } in row { $row }, column { $column }.
book-no-hint = This grid is full already.
book-answers-summary = Every solution, with the page of its puzzle.

## Where a book falls short, and why it cannot be made

book-left-out = left out: { $cause }
book-same-solution = puzzle { $name } has the same solution as { $first }, perhaps in disguise
book-other-levels = left out for being of another level: { $count }
book-too-few = the book has { $found } puzzles, and { $wanted } were asked for
book-level-short = { level-name }: { $count } too few
book-empty = there is no puzzle to put in the book
book-too-many = a book holds at most { $most } puzzles; say how many with --count
book-out-of-range = { $key } must be from { $least } to { $most }
book-too-small = large print needs pages at least 5.8 inches (148 mm) wide
