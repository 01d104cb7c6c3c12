## The web page. Its messages hold text and values only: web/build turns them into JavaScript.

## What a child may meet

page-make = New puzzle
page-paste = Paste
page-enter = Enter
page-worksheet = Worksheet
page-children = Children
page-pencil = Pencil
page-erase = Erase
page-undo = Undo
page-redo = Redo
page-hint = Hint
page-check = Check my work
page-why = Why this cell?
page-solve = All steps
page-close = Close
page-stop = Stop
page-back = Back
page-next = Next
page-more = Tell me more
page-apply = Write it in
page-mend = Put it right
page-rules = Rules
page-share = Copy link
page-copied = Link copied
page-restart = Start again
page-thinking = Thinking…
page-rung = Hint { $number } of 4
page-step = Step { $number } of { $count }
page-result = Result
page-mistake = Something is wrong
page-solved = Solved!
page-right = So far, so good
page-right-text = Everything that you have written is right.
page-place = Row { $row }, column { $column }
page-empty = empty
page-given = given
page-wrong = wrong
page-repeated = repeated
page-pencilled = pencil marks { $marks }
page-summary = In short

## Labels

page-description = Play Sudoku and its variants, with hints that say why.
page-title = whydoku: Sudoku that says why
page-menu = Puzzle
page-language = Language
# The name of this language, in the list of languages.
page-own-language = English
page-kind = Kind
page-size = Size
page-digits = Digits
page-help = Help
page-slider = Step
page-sides = Change the mark on a side of the chosen cell
page-needs-script = This page needs JavaScript: the solver runs in your browser.
page-loading = Loading…
page-editor-title = Enter a puzzle
page-left = ← Left
page-top = ↑ Top
page-bottom = ↓ Bottom
page-right-side = → Right
page-all-marked = Every such mark is shown, so a bare border is a clue too
page-play = Play this puzzle
page-clear = Clear
page-cancel = Cancel
page-fill = Pencil in all
page-edit = Edit puzzle
page-settings = Settings and keys
page-beginner = a beginner
page-expert = an expert
page-complete-marks = My pencil marks are complete: a digit that I left out is ruled out
page-make-it = Make it
page-paste-title = Paste a puzzle
page-open = Open
page-this-puzzle = this puzzle
page-a4 = A4
page-letter = Letter
page-download = Download PDF
page-voice = Explain for
page-symbols = Symbols
page-level = Level
page-paste-text = A line of digits, a typed grid, a link or JSON
page-puzzles = Puzzles
page-paper = Paper
page-paste-file = Or a file
page-paste-which = Which one?
page-heading = Title
page-symbols-digits = digits
page-symbols-letters = letters
page-symbols-colours = colours
page-symbols-shapes = shapes
page-new-ones = { $count } new ones
page-keys =
    Arrows move. A digit writes, and Shift with it pencils. Space switches the pencil, Delete erases, Ctrl+Z
    undoes, Ctrl+Y redoes, and ? gives a hint. Your game stays in this browser.

## What the page says as it works

page-link-cut-short = the puzzle in this link cannot be read; the link may have been cut short
page-link-unreadable = the puzzle in this link cannot be read: { $cause }
page-link-empty = it is empty
page-working = Working… A hard or large puzzle can take a while.
page-paste-several = there are { $count } puzzles here; choose one by its number
page-paste-nothing = there is no puzzle here
page-paste-too-large = This file is over 2 MB. Paste a part of it.
page-level-any = any
page-level-starter = starter
page-level-easy = easy
page-level-mild = mild
page-level-difficult = difficult
page-level-fiendish = fiendish
page-level-extreme = extreme
page-no-solution = This puzzle has no solution.
page-multiple-solutions = This puzzle has more than one solution.
page-one-solution = This puzzle has exactly one solution.
page-no-puzzle = no puzzle is open yet
page-pencil-on = Pencil on
page-pencil-off = Pencil off
page-grading = Grading…
page-copy-refused = this browser did not allow the copy; the link is in the address bar
page-fault-advice = { $fault } “{ $button }” shows where it goes wrong.
page-sheet-is-html = A PDF from this page cannot show these characters, so the sheet is an HTML file. Open it and print it.
page-titled = { $title }: { $name }
page-puzzle-title = { $kind } { $size } × { $size }
page-how-givens = Choose a cell, then its given digit.
page-how-marks =
    Choose a cell, then its given digit. Click a spot between two cells for a mark, and again for the next.
    These buttons, or Shift with an arrow key, do the same for the chosen cell.
page-your-puzzle = Your puzzle
page-unfinished = { $verdict } That is usual until every mark is in.
page-kind-classic = Sudoku
page-kind-greater-than = Greater Than
page-kind-futoshiki = Futoshiki
page-kind-difference = Difference
page-kind-duplex = Duplex Difference
page-kind-consecutive = Consecutive
page-kind-kropki = Kropki
page-kind-xv = XV
page-kind-thermo = Thermometers
page-kind-diagonal = Diagonal
page-kind-jigsaw = Jigsaw
page-kind-even-odd = Even and Odd
page-kind-anti-knight = Anti-Knight
page-kind-anti-king = Anti-King
page-kind-killer = Killer
page-kind-arrow = Arrows
page-kind-whisper = Whispers
page-kind-renban = Renban
page-kind-palindrome = Palindromes
page-kind-sandwich = Sandwich
page-not-loaded = { $file } could not be loaded; check the connection
page-engine-not-started = the engine could not start
page-engine-stopped = the engine stopped: { $cause }
