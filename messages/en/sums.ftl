## Sums. $look points at some cells, $given works out what they add up to, and $brief states it.
## $source says whether it comes from one clue or from some houses.
## $plus and $minus are the empty cells on the two sides of the equation; $shape says whether it has both.

placed-number = { $digit }
run-of = { $low } to { $high }
clue-name = { $sort ->
        [cage] the { $sum } cage at { $cell }
        [plain-cage] the cage at { $cell }
        [diagonal] the { $sum } diagonal from { $cell }
        [arrow] the arrow from { $cell }
        [renban] the renban from { $cell }
        [whisper] the whisper from { $cell }
        [sandwich] the sandwich from { $cell }
       *[total] the sum of { $sum } at { $cell }
    }
    .child = { $sort ->
        [cage] the marked cage
        [plain-cage] the marked cage
        [arrow] the marked arrow
        [total] the marked spaces
       *[line] the marked line
    }
    .expert = { $sort ->
        [cage] { $sum }({ $count }) at { $cell }
        [plain-cage] cage at { $cell }
        [diagonal] diagonal { $sum } from { $cell }
        [total] { $sum } at { $cell }
       *[other] { $sort } from { $cell }
    }

sum-equation = { $shape ->
        [both] { $gap ->
            [0] { $plus } equals { $minus }
           *[other] { $plus } is { $total } more than { $minus }
        }
       *[other] { $plus } is { $total }
    }
    .expert = { $plus }={ $shape ->
        [both] { $minus }{ $gap ->
            [0] {""}
           *[other] +{ $total }
        }{ $working-count ->
            [0] {""}
            [1] {""}
           *[other] {" "}({ $working })
        }
       *[other] { $working }
    }
sum-brief = { $sort ->
        [run] { $clue } must be a run
        [sandwich] { $clue } must make { $whole }
        [full] { $clue } must hold every digit
       *[other] { sum-equation } ({ $clue })
    }
    .expert = { $sort ->
        [run] { $clue }
        [sandwich] { $clue }
        [full] { $clue }
       *[other] { $clue }: { sum-equation.expert }
    }
balance-brief = { sum-equation } (the rule of { $each } on { balance-place })
    .expert = { $each } on { balance-place }: { sum-equation.expert }
balance-place = { $extent ->
        [grid] the whole grid
       *[part] { $houses }
    }

sum-look = Look at { $clue }.{ $sort ->
        [arrow] {" "}Its cells add up to its circle.
        [run] {" "}It holds { $length } consecutive digits.
        [full] {" "}It has { $length } cells, so it holds every digit.
       *[sum] {""}
    }
    .child = Look at { $clue }. { $sort ->
        [arrow] The numbers on it add up to the number in the circle.
        [run] Its { $length } numbers follow on from each other, in any order.
        [full] It has one of each number.
       *[sum] { $length ->
            [1] It has just one space.
           *[other] Its numbers add up to { $whole }.
        }
    }
sum-given = { $sort ->
        [run] { sum-has }
        [full] { sum-has }
        [arrow] { sum-has } { $shape ->
            [both] So { sum-equation }.
            [turned] That gives { $working }{ sum-for }.
           *[plain] That leaves { $working }{ sum-for }.
        }
       *[sum] { $placed-count ->
            [0] { $cells-count ->
                [1] It has just one cell.
               *[other] { $cells } add up to { $total }.
            }
           *[other] { sum-has } That leaves { $working }{ sum-for }.
        }
    }
    .child = { $placed-count ->
        [0] {""}
       *[other] It has { $placed } already. { $sort ->
            [run] {""}
            [full] {""}
           *[other] { $shape ->
                [both] {""}
               *[other] { $working }{ $cells-count ->
                    [1] .
                   *[other] , so the empty spaces make { $total }.
                }
            }
        }
    }
sum-has = { $placed-count ->
        [0] {""}
       *[other] It already has { $placed }.
    }
sum-for = { $cells-count ->
        [0] {""}
       *[other] {" "}for { $plus }
    }

balance-look = { $houses-count ->
        [one] { $houses } adds up to { $each }.
       *[other] { $extent ->
            [grid] The whole grid adds
           *[part] { $houses } add
        } up to { $houses-count } × { $each } = { $whole }.
    } What do the { balance-clue-word } there make?
    .child = Look at { balance-place }. { $houses-count ->
        [one] It has one of each number, and those add up to { $each }.
       *[other] Each adds up to { $each }, so together they make { $whole }.
    } What do the { balance-clue-word } make?
balance-given = { balance-clues } { $arrows ->
        [0] {""}
        [one] Count the arrow there as its circle, so a circle inside counts twice.
       *[other] Count each arrow there as its circle, so a circle inside counts twice.
    } { $outside-count ->
        [0] {""}
       *[other] Without the { $outside } already placed outside, that is { $within }.
    } { $inside-count ->
        [0] {""}
        [one] One more cell there is already { $inside }.
       *[other] The { $sums-count ->
            [0] {""}
           *[other] other
        } filled cells there make { $inside }.
    } { $shape ->
        [both] That leaves out { $innies }, and counts { $outies } outside. So { $plus } { $gap ->
            [0] equals { $minus }, since { $working }.
           *[other] is { $working } more than { $minus }.
        }
        [turned] The excess, { $working }, sticks out in { $plus }.
       *[plain] { $cells-count ->
            [0] {""}
           *[other] That leaves { $working }{ sum-for }.
        }
    }
    .child = { balance-clues } { $arrows ->
        [0] {""}
       *[other] An arrow counts the same as its circle.
    } { $outside-count ->
        [0] {""}
       *[other] Take away the { $outside } outside: { $within }.
    } { $inside-count ->
        [0] {""}
        [one] There is also { $inside }.
       *[other] The other numbers there make { $inside }.
    } { $shape ->
        [both] So the marked spaces inside and outside differ by { $working }.
        [turned] That is too much, because { $cells } { $cells-count ->
            [one] sticks
           *[other] stick
        } out: { $working }.
       *[plain] { $cells-count ->
            [0] That is not { $whole }.
           *[other] The rest is in { $cells }: { $working }.
        }
    }
balance-clue-word = { $clues ->
        [cages] cages
       *[clues] clues
    }
balance-clues = { $sums-count ->
        [0] {""}
        [one] { $clues ->
            [cages] One cage
           *[clues] One clue
        } { $sticking ->
            [0] lies inside, and
           *[other] there
        } makes { $sums }.
       *[other] { $sticking ->
            [0] The { $sums-count } { balance-clue-word } inside make { $sums }.
           *[other] Take { $sums-count } { balance-clue-word }: { $sums }.
        }
    }
sum-split = They are part of { $clue }, so the rest of it, { $plus }, is { $working }.
    .child = The rest of that cage makes { $working }.

## The ways to complete a sum or a run

ways-of-sum = { ways-lacking } { $out ->
        [0] { $sets-count ->
            [one] The only way is { $sets }.
           *[other] The ways to make that are { $sets }.
        }
       *[other] { $sets-count ->
            [0] No way fits their candidates.
            [one] The only way that fits their candidates is { $sets }.
           *[other] The ways that fit their candidates are { $sets }.
        }
    }
    .child = { ways-lacking.child } We can use { $sets-count ->
        [one] only { $sets }.
       *[other] { $sets }.
    }
    .expert = { $sets }
ways-of-run = { ways-lacking } It { $sets-count ->
        [one] must
       *[other] can only
    } run from { $sets }.
    .expert = { $sets }
ways-lacking = { $lacking-count ->
        [0] {""}
       *[other] No empty cell of it can be { $lacking }.
    }
    .child = { $lacking-count ->
        [0] {""}
       *[other] We cannot use { $lacking } here.
    }
ways-in-order = In that order, their candidates allow only { $fillings }.
    .child = Reading across and down, only { $fillings } will fit.
    .expert = { $fillings }
ways-forced = { $cell } cannot be { $others }.
    .child = One of the spaces cannot take { $others }.
    .expert = {""}
ways-sole = { $sets ->
        [1] Only { $cell } can take the { $needed }.
       *[other] Each has { $needed } in it, and only { $cell } can take that.
    }
    .child = We need { $needed }, and only one space can take it.
    .expert = {""}
ways-misfit = If { $cell } were { $lost }, { $others } would have to { $others-count ->
        [one] be { $needs }, which it cannot.
       *[other] make { $needs }, which they cannot.
    }
    .child = With { $lost } in one space, the rest would not fit.
    .expert = {""}
ways-no-fit = If { $cell } were { $lost }, the other cells could not complete it.
    .child = { ways-misfit.child }
    .expert = {""}

## The ladder

technique-sum-last-cell = Last Cell
    .idea = When a cage, an arrow or any other sum has one empty cell left, that cell takes what is missing.
technique-rule-of-45 = Rule of 45
    .idea = Every row, column and box has the same total, 45 in a 9x9 grid. When its cages leave just one cell over, or stick out by one, the difference is that cell's digit.
technique-rule-of-45-several = Rule of 45 on Several Houses
    .idea = Two rows of a 9x9 grid add up to 90, three to 135, and likewise columns and boxes. When their cages leave just one cell over, or stick out by one, the difference is that cell's digit.
sum-last-cell =
    .look = { $look }
    .why = { $given }
    .child-look = { $look }
    .child-why = { $given }
    .expert = { $brief }

technique-single-combination = Single Combination
    .idea = Some sums can be made from different digits in only one way. The cells then hold those digits, and no others.
single-combination =
    .settles = yes
    .look = { $look }
    .why = { $given } { $used-count ->
        [0] The only way to make { $total } from { $cells-count } different digits is
       *[other] Without another { $used }, the only way to make { $total } from { $cells-count } different digits is
    } { $combination }. { $forced }
    .child-look = { $look } { $source ->
        [clue] Which different numbers can make that?
       *[houses] {""}
    }
    .child-why = { $given } Only { $combination } = { $total }. { $forced }
    .expert = { $brief }, { $combination }

technique-sum-range = Least and Greatest
    .idea = When the other cells of a sum are as small as they can be, one cell is as large as it can be. The same holds the other way round.
technique-arrow-range = Arrow Range
    .idea = The circle of an arrow is at least the least that its cells can make, and no cell can be so large that the circle could not hold the sum.
sum-range =
    .settles = yes
    .look = { $look } { $source ->
        [clue] How { $bound ->
            [most] large
           *[least] small
        } can each cell be?
       *[houses] {""}
    }
    .why = { $given } { $bounds }
    .child-look = { $look } { $source ->
        [clue] How { $bound ->
            [most] big
           *[least] small
        } can a number there be?
       *[houses] {""}
    }
    .child-why = { $given } { $bounds }
    .expert = { $brief }, { $bounds }
sum-bound = { $opposite-count ->
        [0] {""}
       *[other] { $across } is { sum-bound-own } { $opposite }.
    } { $others-count ->
        [0] So { sum-bounded } { $cells-count ->
            [one] is
           *[other] are
        }
       *[other] { $all ->
            [1] Take any one of them:
           *[0] { $cells-count ->
                [one] Take { $cells }:
               *[other] Take one of { $cells }:
            }
        } the { $others-count ->
            [one] other cell is
           *[other] other { $others-count } cells make
        } { sum-bound-other } { $others }, so { $weight ->
            [1] it
           *[other] { $weight } times it
        } is
    } { sum-bound-own } { $limit }.
    .child = { $opposite-count ->
        [0] {""}
       *[other] The other side is { sum-bound-own } { $opposite }.
    } { $others-count ->
        [0] {""}
       *[other] The other spaces make { sum-bound-other } { $others }.
    } So { $all ->
        [1] each space is
       *[0] { $cells-count ->
            [one] one space is
           *[other] { $cells-count } of the spaces are
        }
    } { sum-bound-own } { $limit }.
    .expert = { $cells }{ $bound ->
        [most] {"<="}
       *[least] {">="}
    }{ $limit }
sum-bounded = { $weight ->
        [1] { $cells }
       *[other] { $weight } × { $cells }
    }
sum-bound-own = { $bound ->
        [most] at most
       *[least] at least
    }
sum-bound-other = { $bound ->
        [most] at least
       *[least] at most
    }

technique-sum-combinations = Combinations
    .idea = List the ways to make a sum from the candidates that its cells still have. A candidate that is in none of them goes.
technique-renban-range = Renban Range
    .idea = A renban holds consecutive digits, so it is one of only a few runs. A candidate that is in none of them goes.
sum-combinations =
    .settles = yes
    .look = { $look } { $source ->
        [clue] In which ways can it be completed?
       *[houses] {""}
    }
    .why = { $given } { $ways }
    .child-look = { $look } { $source ->
        [clue] Which numbers can do that?
       *[houses] {""}
    }
    .child-why = { $given } { $ways }
    .expert = { $brief }, { $ways }

technique-sum-digit = Digit in Every Combination
    .idea = When every way to make a sum uses the same digit, one of its cells holds that digit, so no cell that sees all its places can.
technique-renban-digit = Digit on Every Run
    .idea = When every run that a renban can be has the same digit, the line holds that digit, so no cell that sees all its places can.
sum-digit =
    .terms = sees
    .look = { $look } { $source ->
        [clue] Is there a digit that it must have?
       *[houses] {""}
    }
    .why = { $given } { $ways } So it needs { $required }, which can only be in { $holders }{ $holders-count ->
        [one] .
       *[other] . No cell that sees { $holders-count ->
            [2] both
           *[other] them all
        } can have { $required-count ->
            [one] it.
           *[other] one.
        }
    }
    .child-look = { $look } { $source ->
        [clue] Is there a number that it must have?
       *[houses] {""}
    }
    .child-why = { $given } { $ways } So it needs { $required }. { $holders-count ->
        [one] Only one of its spaces can take that.
       *[other] No space that lines up with all the rings can have one too.
    }
    .expert = { $brief }, { $ways } needs { $required } in { $holders }

sum-digit-among =
    .terms = sees
    .look = { $look } Is there a digit that some of its cells must have?
    .why = { $given } With no { $required } in { $holders }, their other candidates could not make that. So one of those cells is { $required }, and no cell that sees { $holders-count ->
        [2] both
       *[other] them all
    } can be.
    .expert = { $brief } needs { $required } in { $holders }

technique-hidden-cage = Hidden Cage
    .idea = The rule of 45 may leave several cells over (innies), or sticking out (outies). Their sum is known, so they can be read like a cage, though cells that do not see each other may repeat a digit.
technique-cage-split = Cage Split
    .idea = When the rule of 45 gives the sum of one part of a cage, the rest of the cage has a sum of its own.
technique-innies-less-outies = Innies Less Outies
    .idea = When the cages leave cells over (innies) and also stick out (outies), the rule of 45 gives the difference between the two.

technique-cage-clash = Cage Clash
    .idea = A combination is out if it would take all that a cell or another cage needs, or if it lacks a digit that a row, column or box can only get from this cage.
holder-cell = { $cells } is { $digits }.
    .expert = { $cells }={"{"}{ $digits }{"}"}
holder-cage = { $look } { $given } That can only be { $sets }.
    .expert = { $brief } { $sets }
cage-clash =
    .terms = sees
    .settles = yes
    .look = { $look } { $source ->
        [clue] Does each of its combinations leave room for the rest?
       *[houses] {""}
    }
    .why = { $given } That can only be { $sets }. { $obstacles } { $left-count ->
        [0] No way is left.
       *[other] That leaves { $left }.
    } { $required-count ->
        [0] {""}
       *[other] So it holds { $required }, and no cell that sees all the places for { $required-count ->
            [one] it
           *[other] one of those
        } can.
    }
    .expert = { $brief }; { $obstacles }; leaves { $left }
clash-with = { $other } { $out-count ->
        [one] So { $out } is out: it
       *[other] So it is not { $out }: each
    } would leave nothing there.
    .expert = { $out } blocked by { $other }
clash-locked = The { $needed } of { $house } can only be in these cells, which rules out { $out }.
    .expert = { $needed } of { $house } is inside

technique-killer-pair = Killer Pair
    .idea = When two cages, or a cage and a cell, see each other and each needs one of the same two digits, they use both up.
killer-pair =
    .terms = sees
    .look = { $look } { $source ->
        [clue] Which digits does it need one of?
       *[houses] {""}
    }
    .why = { $given } That can only be { $sets }.{ line }{ $other }{ line }Each needs { $either }, and they cannot have the same one. So between them they hold { $both }, and no cell that sees all the places for one can have it.
    .expert = { $both } in { $brief } { $sets } and { $other }

technique-sum-parity = Parity of a Sum
    .idea = When all the cells of a sum but one are known to be odd or even, the total says which the last one is.
sum-parity =
    .settles = yes
    .look = { $look } { $source ->
        [clue] Which of its cells are odd, and which even?
       *[houses] {""}
    }
    .why = { $given } { $odd-count ->
        [0] {""}
        [one] { $odd } is odd.
       *[other] { $odd } are odd.
    } { $even-count ->
        [0] {""}
        [one] { $even } is even.
       *[other] { $even } are even.
    } For that to work out, { $last } must be { parity-word }.
    .expert = { $brief }, { $last } { parity-word }

broken-sum =
    .look = { $look }
    .why = { $given } { $cause ->
        [no-cell] { $source ->
            [houses] Every cell there has been counted, and yet the total is out by { $gap }
           *[clue] But no cell is left to make that work
        }
        [least] But the least that they can make is { $bound }
        [most] But the most that they can make is { $bound }
       *[candidates] But the digits that can still go there cannot do that
    }, so this is impossible.
    .child-look = { $look } Can that work?
    .child-why = { $given } { $cause ->
        [least] The smallest numbers make { $bound }.
        [most] The biggest numbers make only { $bound }.
       *[other] Nothing fits.
    } So this cannot be right.
    .expert = { $brief } cannot be met
