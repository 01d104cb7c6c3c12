## On a child's page: the task in a few words

colour-and-shape = { $colour } { $shape }
prompt-rules = One of each!
prompt-look = Look and listen.
prompt-colour = Colour the shapes.
prompt-find = Ring every { $symbol }.
prompt-place = { $symbols ->
        [colours] Draw one more shape. Colour it.
        [shapes] Draw one more shape.
       *[other] Fill in one space.
    }
prompt-remove = Cross out what cannot go in.
prompt-missing = { $symbols ->
        [colours] Draw and colour
        [shapes] Draw
       *[other] Write
    } what each { house-sort } is missing.
prompt-twins = Ring the twins in each { house-sort }.
prompt-slip = Oops! Ring the one that shows why.
prompt-slip-removal = Oops! Ring the one that must stay.
prompt-justify = This one is right. How do you know?
prompt-puzzle = { $symbols ->
        [colours] Fill every space. Colour it in.
       *[other] Fill every space.
    }
prompt-cut = Cut out the tiles. Stick them in.
prompt-check = Is it right? Tick it, or ring the twins.
house-sort = { $sort ->
        [row] row
        [column] column
       *[box] box
    }

## On the teacher's page

script-say = Say: { $words }
script-answer = Answer: { $words }
script-meet =
    Name the four together, and have the children touch each one: { $names }. On the second page, let them
    find that every line, across or down, has all four.
script-find = Say: Find every { $name }, and draw a ring round it. How many are there? Is there one in every line?
script-house =
    Say: This is a { house-sort }. A happy { house-sort } has one of each. They may stand in any order. Touch
    them, and say their names.
script-missing =
    Say: Each { house-sort } has lost one friend. Say all four names, and touch each one. Which one can you not
    touch? Put it in the empty space.
script-twins = Say: Two that are the same are twins. Twins may not share a { house-sort }. Ring them. Who is left out?
twins-answer = Twice: { $name }. Left out: { $missing }.
script-cut =
    Say: Cut along the dashes. Lay each tile in an empty space, so that every row, column and box has one of
    each. Move them until you are sure. Then stick them down.
script-check =
    Say: Now you are the teacher. Check each row, then each column, then each box. If you find twins, ring
    them. If there are none, give it a tick.
checking-right = This one is right.
checking-wrong = The { $name } in row { $row }, column { $column } has twins. It should be { $missing }.

## First lessons

topic-colours = Four friends
goal-colours = Name the four, and find each of them in a grid.
topic-rows = Rows
goal-rows = Know that a row has one of each.
topic-columns = Columns and boxes
goal-columns = Know that a column and a box have one of each too.
topic-cut = Cut and stick
goal-cut = Finish a whole grid, with tiles that can be moved.
topic-checking = Is it right?
goal-checking = Check a finished grid, and find what is wrong.
