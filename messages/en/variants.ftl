## Even and odd cells, and cells that see each other without sharing a house

technique-even-or-odd = Even or Odd
    .idea = A cell that is marked even holds an even digit, and one that is marked odd an odd digit.
even-or-odd =
    .look = { $cells } { $cells-count ->
        [one] is
       *[other] are
    } marked { parity-word }.
    .why = So { $cells-count ->
        [one] it
       *[other] they
    } can only be { $kept }.
    .child-look = Look at { $cells }. The { $parity ->
        [even] grey square
       *[odd] grey circle
    } means that the number is { parity-word }. Which numbers are { parity-word }?
    .child-why = Only { $kept }.
    .expert = { $cells } { parity-word }
parity-word = { $parity ->
        [even] even
       *[odd] odd
    }
broken-parity =
    .look = { $marked } is marked { parity-word }.
    .why = But it is { $value }, so this is impossible.
    .child-look = Look at the marked space. Its number must be { parity-word }. Is it?
    .child-why = No, it is { $value }. So this cannot be right.
    .expert = { $marked }={ $value } is not { parity-word }

# How two cells see each other without sharing a house.
seen-by = { $piece ->
        [king] a king's move apart
        [cage] in one cage
        [renban] on one renban
       *[knight] a knight's move apart
    }
seen-from = { $piece ->
        [king] a king's move away
        [cage] in the same cage
        [renban] on the same renban
       *[knight] a knight's move away
    }
technique-common-peer = Common Peer
    .idea = A digit goes somewhere in each row, column and box. A cell that sees all its places there, some through a cage, a line or a chess move, cannot hold it.
common-peer =
    .terms = sees
    .look = In { $house }, { $locked } can only go in { $places }.
    .why = Whichever of them is { $locked }, { $targets } { $targets-count ->
        [one] sees
       *[other] see
    } it.
    .expert = { $locked } in { $house } is in { $places }
clash-apart =
    .look = { $cells } are both { $twice }, and they are { seen-by }.
    .why = Such cells must differ, so this is impossible.
    .child-look = Look at the two marked spaces. They are { seen-by }. Are they different?
    .child-why = No, both are { $twice }. So this cannot be right.
    .expert = { $twice } in { $cells }, { seen-by }
move-holds = the { $digit } in { $peer } is { seen-from }
    .child = { $digit } is { seen-from }
blocker-by-move = { $cell } ({ seen-from })
answer-seen-by-move = { $cell } cannot be { $digit }, because the { $digit } in { $peer } is { seen-from }.
    .child = { $digit } is { seen-from }. So { child-answered } is not { $digit }.
term-sees-also = Two cells see each other when they share a row, column or box, or are { $ways }.
