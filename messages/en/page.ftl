## The web page. Its messages hold text and values only: web/build turns them into JavaScript.

## What a child may meet

page-make = New puzzle
page-paste = Paste one
page-enter = Type one in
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
page-menu = Main menu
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
page-play = Play this puzzle
page-clear = Clear
page-fill = Pencil in all
page-edit = Edit puzzle
page-settings = Settings
page-beginner = a beginner
page-expert = an expert
page-complete-marks = My pencil marks are complete: a digit that I left out is ruled out
page-make-it = Make it
page-paste-title = Paste a puzzle
page-open = Open
page-a4 = A4
page-letter = Letter
page-download = Download PDF
page-voice = Explain for
page-symbols = Symbols
page-level = Level
page-paste-text = A line of digits, a typed grid, a link or JSON
page-puzzles = Puzzles
page-paper = Paper
page-paste-file = Choose a file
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
page-grading = Grading…
page-copy-refused = this browser did not allow the copy; the link is in the address bar
page-fault-advice = { $fault } “{ $button }” shows where it goes wrong.
page-sheet-is-html = A PDF from this page cannot show these characters, so the sheet is an HTML file. Open it and print it.
page-titled = { $title }: { $name }
page-puzzle-title = { $kind } { $size } × { $size }
page-how-givens = Choose a cell, then its given digit.
page-how-marks = Tap between two cells for a mark, and again for the next. The four buttons, or Shift with an arrow key, do the same for the chosen cell.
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

## The first screen, and the way around

page-home = whydoku: first screen
page-home-title = Sudoku that says why
page-home-text = Every hint comes with its reason and a picture, from a child's colour grid to the hardest killer.
page-home-help = Get help with my puzzle
page-home-help-text = Stuck? Find your mistake, or take the least hint that gets you going.
page-home-learn = Learn to solve
page-home-learn-text = One technique at a time, with worked examples and practice.
page-home-learn-go = See the lessons
page-home-make = Make and print puzzles
page-home-make-text = Choose a kind, size and level. Play it here, or print a sheet with the answers.
page-home-private = Free, with no account. It works offline, and your puzzles never leave this device.
page-start = Play a puzzle
page-continue = Back to my game
page-learn = Learn
page-no-screen = there is nothing at this address
page-update-ready = A new version is ready.
page-update-now = Use it now
page-storage-full = This browser's storage is full, so your work will be lost when the tab closes. Export or delete some saved games.
page-storage-blocked = This browser blocks storage, so your work will be lost when the tab closes. You can export it from Saved games.
page-paste-picture = this is a picture, and only text can be read here
page-size-of = { $size } × { $size }
page-last-puzzle = my last one ({ $title })
page-sheet-ready = The sheet is in your downloads.

## The board

page-stage = Grid
page-enlarge = Enlarge
page-colour = Colour
page-highlight = Highlight
page-several = Several
page-paint = Colour cell
page-mode-write = The keys write.
page-mode-pencil = The keys pencil.
page-mode-colour = The keys colour pencil marks.
page-mode-highlight = The keys highlight a digit.
page-colour-green = green
page-colour-orange = orange
page-colour-blue = blue
page-colour-pink = pink
page-colour-yellow = yellow
page-colour-purple = purple
page-shaded = coloured { $colour }
page-struck = crossed out
page-time = Time

## Help, and after a game

page-explanation = Explanation
page-my-grid = My grid
page-why-cell = Why { $cell }?
page-no-answer = No answer
page-right-but-marks = No entry is wrong. Your pencil marks were not checked, since they may be only notes.
page-right-with-marks = No entry is wrong, and the answer is among the pencil marks of every cell that has some.
page-check-marks = Check my pencil marks too
page-rival = Solution { $number }
page-lesson-link = Learn this technique
page-review-time = Your time: { $time }.
page-review-clean = You took no hint and never stuck for long.
page-review-stalls = Where you stuck:
page-review-where = { $count } left to fill
page-review-pause = paused for { $time }
page-review-mistake = A mistake
page-review-next = Learn next: { $name }

## Saved games and settings

page-games = Saved games
page-games-text = Your games are kept in this browser. Export them to keep a copy, or to go on elsewhere.
page-games-none = There are none yet.
page-games-progress = { $filled } of { $count } cells filled
page-games-deleted = The game is deleted.
page-games-imported = Games imported: { $imported } of { $count }.
page-games-not-ours = this is not a file of exported games
page-export = Export
page-import = Import
page-delete = Delete
page-theme = Look
page-theme-system = as this device
page-theme-light = light
page-theme-dark = dark
page-tidy-marks = Keep pencil marks up to date when I write a digit
page-timer = Show a timer
page-keys-title = Keys
page-keys-several = To choose several cells, drag, or hold Shift with the arrows. Ctrl with the arrows moves without choosing, and Enter then adds or drops a cell.

## The editor

page-tool = Enter
page-tool-givens = Given digits
page-tool-cage = Killer cage
page-tool-total = Total (little killer)
page-tool-sandwich = Sandwich sum
page-tool-arrow = Arrow
page-tool-thermo = Thermometer
page-tool-whisper = Whisper line
page-tool-renban = Renban line
page-tool-palindrome = Palindrome line
page-tool-even = Even cells
page-tool-odd = Odd cells
page-tool-house = Extra house
page-tool-ratio = Ratio of two cells
page-tool-sum = Sum of two cells
page-tool-region = Jigsaw region
page-number-sum = Sum
page-number-value = Value
page-number-circle = Cells in the circle
page-number-least = Least difference
page-add = Add
page-how-group = Drag over the cells, or turn on Several and tap them. Then press Add. Erase takes out what the chosen cell is part of.
page-how-line = Drag over the cells in order, from the bulb, the circle or one end. Then press Add. Erase takes out what the chosen cell is part of.
page-how-pair = Choose two cells that share a side, give the value, and press Add.
page-how-sandwich = Choose two or more cells along the row or column, give the sum, and press Add.
page-editor-rules = Rules for the whole grid
page-editor-no-cells = choose some cells first
page-editor-no-number = “{ $name }” needs a number
page-editor-region-size = a region has { $size } cells, and you chose { $count }
page-editor-regions = Regions so far: { $number } of { $count }.
page-rule-boxes = Boxes (Futoshiki has none)
page-rule-diagonals = Both diagonals
page-rule-anti-knight = Anti-Knight
page-rule-anti-king = Anti-King
page-rule-all-consecutive = Every consecutive pair is marked
page-rule-all-kropki = Every white and black dot is shown
page-rule-all-xv = Every X and V is shown
