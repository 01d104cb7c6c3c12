course-file-heading =
    A course for `whydoku course FILE`. Each [[lesson]] has a technique, which `whydoku techniques` lists, or a topic,
    which `whydoku lesson --help` lists. It may also set title, goal, guide, kind, size, level, givens and puzzles.
    Its puzzles take only the techniques in `known` and in the lessons so far.

## courses/colours.toml

course-colours-title = Sudoku in four colours
course-colours-introduction =
    Red, green, blue and yellow each want one place in every row, every column and every box. Can you find them all a
    home?
course-colours-guide =
    Two weeks of daily lessons for children of about five to seven, who need not be able to read. Each child needs a
    pencil and red, green, blue and yellow crayons, and for lesson 5 scissors and glue.{"\u000A"}Each colour has its
    own shape, so the pages can be copied in black and white. Start every page by colouring the four small shapes at
    the top together. The picture beside the task says what to do: look, colour, draw, ring, cut or talk.{"\u000A"}The
    words to say are in this guide, with the answers. After each move ask “How do you know?”, and accept pointing as
    an answer.
course-colours-1-guide =
    Hold up each crayon with its shape. Children who mix up red and green can go by the shapes alone.
course-colours-2-guide =
    Act it out first: four children stand in a row, each with a crayon. One hides. Who is missing?
course-colours-3-guide = A column goes down like rain, and a box is a little room for four. Trace each with a finger.
course-colours-4-title = Which one is missing?
course-colours-4-goal = Find the colour that is missing.
course-colours-4-guide =
    Say the four colours together, touching each one in the row. The one that nobody can touch is missing. Children
    often forget the boxes, so trace one with a finger first.
course-colours-5-guide =
    A tile can be moved, so a wrong try costs nothing. Hand out the glue only when a partner has checked.
course-colours-6-title = One thing leads to another
course-colours-6-goal = Fill one space, then look again: it may help you with the next.
course-colours-6-guide = Some rows now have two gaps. Teach children to leave those and come back, and not to guess.
course-colours-7-title = Where can it go?
course-colours-7-goal = Pick a colour, and find the only space that is left for it.
course-colours-7-guide =
    Lay a pencil along each row and column that has the colour already. The space that is left uncovered in the box is
    its home.
course-colours-8-title = What can go here?
course-colours-8-goal = Pick a space, and find the only colour that is left for it.
course-colours-8-guide =
    This turns the last question round. Put four counters beside the space, and take away each colour that its row,
    column or box has. A 4x4 can always be finished without this step, so the lesson practises it on positions.
course-colours-9-guide =
    Check in the same order every time: rows, columns, boxes. The wrong one is the one with more than one twin.
course-colours-10-title = All by myself
course-colours-10-guide =
    Let children choose their own question: which is missing, where can it go, or what can go here? Pairs can check
    each other's rows, columns and boxes.

## courses/classic.toml

course-classic-title = Sudoku, from singles to Swordfish
course-classic-introduction =
    Every puzzle here can be solved without a guess. Each lesson adds one way of reasoning, and its puzzles need that
    one and none that you have not met.
course-classic-guide =
    For ages ten and up, in lessons of about forty-five minutes. Work the example together, let pairs do the lettered
    positions, and leave the whole puzzles for the end or for home.{"\u000A"}The reason matters more than the digit: a
    full answer names the cells and says why nothing else is possible. From Pointing on, pupils need pencil marks and
    an eraser.
course-classic-1-guide =
    Count from 1 to 9 along the row, column or box. Each digit that is placed may leave another with one gap.
course-classic-2-guide =
    Take one digit at a time, and rule out the rows and columns that have it. Watch for pupils who place a digit
    because it fits, and not because it fits nowhere else.
course-classic-3-guide =
    The question turns from a digit to a cell. Try cells whose row, column and box are already crowded.
course-classic-4-guide =
    This is the first step that places nothing. Ask: we do not know which of these cells has the digit, so what is
    true either way?
course-classic-5-guide =
    Pointing, the other way round. The usual slip is to cross out along the line, and not in the box.
course-classic-6-guide =
    Two cells use up two digits, in one order or the other. Check that both cells have nothing else, and that they
    share a row, column or box.
course-classic-7-guide =
    Here the crossing out happens inside the two cells. List the places of each missing digit, and look for two lists
    that match.
course-classic-8-guide = A cell need not have all three digits: 12, 23 and 13 make a triple.
course-classic-9-guide =
    Hard to see. Ask what the other empty cells of the row, column or box have in common: they make a naked set.
course-classic-10-guide =
    Mark one digit's places with counters. Try both diagonals of the rectangle, and see what they agree on.
course-classic-11-guide =
    Three rows need the digit three times, and have only three columns to put it in. Ask what the same argument says
    for two rows, and for four.

## courses/greater-than.toml

course-greater-than-title = Greater Than Sudoku
course-greater-than-introduction =
    These puzzles can do without a single given digit: the signs are enough. You will solve them from 4x4 to 9x9, and
    meet the mathematics of order on the way.
course-greater-than-guide =
    For a maths circle, from about age twelve, in sessions of ninety minutes. Five lessons set the puzzles aside for
    the mathematics: a block's signs make a partial order, and its fillings are that order's linear
    extensions.{"\u000A"}The counts are those of Burgers, Smith and Varga's paper on Greater Than Sudoku (Involve,
    2014). “whydoku census” analyses any block that a pupil makes up.
course-greater-than-1-guide =
    Have pupils ring every minimal cell before they write anything. Once the 1s are in, new cells become minimal, and
    the 2s follow.
course-greater-than-2-guide =
    Let pupils try to fill the blocks first, and find out for themselves that some cannot be done. “How do you know?”
    is a proof by induction in all but name.
course-greater-than-3-guide =
    Ask for other things that can only sometimes be compared, such as boxes that fit inside each other. To show that
    two cells are not comparable takes two fillings.
course-greater-than-4-guide = The same argument from the top. When the small digits stall, change ends.
course-greater-than-5-guide =
    Two diagrams are the same if they have the same lines, however they are spread out. Cells at the same height need
    not be equal: they just cannot be compared.
course-greater-than-6-guide =
    A tree of choices keeps the count honest. “whydoku census blocks --box 2x3” checks the pupils' best blocks.
course-greater-than-7-guide =
    Share the counting among the groups. Let them guess the number of puzzles before they start.
course-greater-than-8-guide = Signs now rule out middle digits too. Ask what the neighbour would have to be.
course-greater-than-9-title = The full grid
course-greater-than-9-guide = Place all nine 1s, then the 9s, and work inwards. Allow a whole session for one puzzle.

## courses/difference.toml

course-difference-title = Difference Sudoku
course-difference-introduction =
    A number between two cells, called a mark, says how far apart they are, and nothing more. By the end you will solve Duplex
    Difference puzzles, which have no given digits at all.
course-difference-guide =
    For a maths circle that can solve an easy Sudoku, from about age eleven, in sessions of ninety minutes. The thread
    is one question: which pairs are still possible?{"\u000A"}The puzzle is Henry Kwok's Duplex Difference Sudoku
    (Plus magazine, 2006). For younger pupils, “whydoku course subtraction” starts from the arithmetic.
course-difference-1-guide =
    Let the group find 9 − d from a table of its own. The mirror, d to 10 − d, comes back in lesson 5.
course-difference-2-guide =
    List the pairs for a difference, then strike out those that the row or column forbids. Start with the largest
    difference: it has the fewest pairs.
course-difference-3-guide =
    This is the first pair argument: we do not know which pair it is, so what is true of them all?
course-difference-4-guide =
    The strips of lesson 1, now inside a grid. Start each list from the largest difference in the run.
course-difference-5-guide =
    Insist on a full list of pairs before any conclusion. An argument that a strip is impossible counts as much as a
    filling.
course-difference-6-guide = Ask what a pair would leave for the other marks in its row or box.
course-difference-7-title = Duplex Difference in full
course-difference-7-guide =
    Start at the differences of 8 and 7, and at runs of signed 1s. Allow a whole session for one puzzle.

## courses/subtraction.toml

course-subtraction-title = Subtraction Sudoku
course-subtraction-introduction =
    A number between two cells tells you how far apart they are. Subtract, add and reason your way to a full grid.
course-subtraction-guide =
    Subtraction practice from about age eight, in lessons of about half an hour. Keep a number line from 1 to 9 in
    view: a difference is a jump along it, in either direction.{"\u000A"}Ask for the number sentence behind each move,
    such as 7 − 3 = 4. The puzzle is after Henry Kwok's Duplex Difference Sudoku (Plus magazine, 2006).
course-subtraction-1-title = Differences up to 6
course-subtraction-1-guide =
    Children expect the greater number on the left. Show that the difference is the same both ways round.
course-subtraction-2-title = Pairs that fit
course-subtraction-2-guide =
    List the pairs for a difference, then strike out those that the row or column forbids. Start with the largest
    difference: it has the fewest pairs.
course-subtraction-3-title = Six by six
course-subtraction-3-guide = Beside a filled cell there are at most two choices: add the difference, or subtract it.
course-subtraction-4-title = Differences up to 9
course-subtraction-4-guide =
    Ask how the number of pairs changes as the difference grows. With numbers up to 9, a difference of d has 9 − d
    pairs.
course-subtraction-5-title = Nine by nine
course-subtraction-5-guide = Look for differences of 8 and 7 first, and then work outwards from the filled cells.

## courses/killer.toml

course-killer-title = Killer Sudoku
course-killer-introduction =
    A killer has no digits to start from, only cages with their sums. Add, subtract and reason your way to a full
    grid. In most lessons the first two puzzles have been started for you.
course-killer-guide =
    The first three lessons are adding practice on 4x4 grids, from about age seven. The rest suit ages ten and up, in
    lessons of about forty minutes.{"\u000A"}Ask for the number sentence behind each move, such as 10 − 7 = 3. Let the
    pupils make the table of combinations for two cells themselves before you hand it out.
course-killer-1-title = What is missing?
course-killer-1-guide = A cage of one cell is a gift. After that, look for a cage with one empty cell, and subtract.
course-killer-2-title = Only one way
course-killer-2-guide =
    Lay out tiles from 1 to 4, and make 3, 4, 6 and 7 with two of them. Why is 2 + 2 not allowed? Which sum has two
    ways?
course-killer-3-title = Every row makes 10
course-killer-3-guide =
    Add 1 + 2 + 3 + 4 first. The rule is named for the 9x9 grid, where a row makes 45; here it makes 10, and in a 6x6
    grid 21.
course-killer-4-title = Two rows at once
course-killer-4-guide =
    Draw a line round the rows, and tick each cage as it is added. Most slips are a cage that was counted twice.
course-killer-5-guide = A page to keep. Ask why the table for seven cells is the table for two cells turned round.
course-killer-6-guide = Ask: if the others are as small as can be, what is left for this one?
course-killer-7-guide =
    List the ways in order, smallest digit first, so that none is missed. Then strike out those that the grid forbids.
course-killer-8-guide = Write the ways one under another, and ring the digit that is in them all.
course-killer-9-guide =
    Two or three cells left over are a cage that nobody drew. Check whether they see each other before assuming that
    they differ.
course-killer-10-guide =
    When the rule of 45 gives the sum of part of a cage, draw a line through the cage and write a sum on each side.
course-killer-11-guide =
    Shade the innies in one colour and the outies in another, and write the difference as an equation before any
    digit.
course-killer-12-title = Nine by nine
course-killer-12-guide =
    Start with the starred sums of the table, then try the rule of 45 on the edge rows, the edge columns and the
    corner boxes.

course-chains-title = Sudoku, from wings to chains
course-chains-introduction =
    This course goes on from singles, subsets and fish. Every pattern in it says the same thing: if this is not so,
    then that is. By the end you will follow such links as far as you need.
course-chains-guide =
    For solvers who have finished the classic course, in lessons of about an hour. They need complete pencil marks.
    Have them say each link aloud, as "if not this, then that", before they use the pattern's name.
course-chains-1-guide = Start from an X-Wing and move one corner. Ask what is still certain.
course-chains-2-guide =
    It is the Skyscraper's argument, with a box in place of the shared line. Let pupils find that out.
course-chains-3-guide =
    Try each digit of the middle cell in turn. The commonest slip is to remove from a cell that sees only one wing.
course-chains-4-guide =
    The middle cell now has the shared digit too, so there are three cases. A cell must see all three to lose it.
course-chains-5-guide =
    Suppose that both cells took the linking digit, and find the row, column or box that would have no place for it.
course-chains-6-guide =
    Write the first two lessons as chains of four cells, and then add two more. Every second link must be a digit
    with just two places.
course-chains-7-guide =
    An XY-Wing is a chain of three cells. Read each chain from both ends, and check that it says the same.
course-chains-8-guide =
    Now both sorts of link may be mixed. Go back over the course, and write each pattern as one of these chains.
