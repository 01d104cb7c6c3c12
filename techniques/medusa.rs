//! 3D Medusa.
//!
//! **What.** Colouring across digits: the two candidates of a cell get opposite colours, and so do
//! the two places of a digit in a house. A colour that clashes with itself goes, and so does any
//! candidate that clashes with both.
//!
//! **Why.** Of each such pair exactly one is true, so one colour is true throughout.
//!
//! **Example.** r1c1 is 1 (A) or 2 (B), and the only other 2 of its row, in r1c5, is then A. If
//! colouring goes on to make the 1 of r5c5 B, the 1 of r5c1 sees both colours, and goes.

use itertools::Itertools;

use super::{
    Cells, DONE, Digits, Effect, Family, Flow, Grid, Phrase, Reason, Slot, Stage, Technique, Visitor,
};

pub static MEDUSA: Technique = Technique::new("3d-medusa", Family::Colouring).at(Stage::Chain);

type Node = (usize, u8);

/// A coloured candidate, with the one that gave it its colour and the house that joins them.
struct Coloured {
    node: Node,
    colour: usize,
    parent: Option<(Node, Option<usize>)>,
}

pub fn find<const W: usize>(grid: &Grid<W>, out: &mut dyn Visitor<W>) -> Flow {
    let mut seen = vec![Digits::NONE; grid.size * grid.size];
    for cell in grid.bivalue() {
        let seed = (cell, grid.candidates(cell).lowest());
        if !seen[cell].has(seed.1) {
            out.pulse()?;
            conclude(grid, &colour(grid, seed, &mut seen), out)?;
        }
    }
    DONE
}

fn colour<const W: usize>(grid: &Grid<W>, seed: Node, seen: &mut [Digits]) -> Vec<Coloured> {
    seen[seed.0] = seen[seed.0].with(seed.1);
    let (mut cluster, mut next) = (vec![Coloured { node: seed, colour: 0, parent: None }], 0);
    while let Some(&Coloured { node: (cell, digit), colour, .. }) = cluster.get(next) {
        next += 1;
        let in_cell = grid.candidates(cell).without(digit).single().map(|other| ((cell, other), None));
        let in_house = |&house: &usize| {
            Some(((grid.places_in(house, digit).without(cell).single()?, digit), Some(house)))
        };
        for (node, house) in
            in_cell.into_iter().chain(grid.layout.houses_of[cell].iter().filter_map(in_house))
        {
            if !seen[node.0].has(node.1) {
                seen[node.0] = seen[node.0].with(node.1);
                cluster.push(Coloured { node, colour: 1 - colour, parent: Some(((cell, digit), house)) });
            }
        }
    }
    cluster
}

/// A candidate of this colour that cannot be true together with `node`.
fn rival<const W: usize>(
    grid: &Grid<W>,
    cluster: &[Coloured],
    colour: usize,
    (cell, digit): Node,
) -> Option<Node> {
    let clashes = |&(other, theirs): &Node| {
        if other == cell { theirs != digit } else { theirs == digit && grid.peers(cell).has(other) }
    };
    cluster.iter().filter(|one| one.colour == colour).map(|one| one.node).find(clashes)
}

fn conclude<const W: usize>(grid: &Grid<W>, cluster: &[Coloured], out: &mut dyn Visitor<W>) -> Flow {
    let named =
        |(cell, digit): Node| Phrase::new("digit-in-cells").digit("digits", digit).cell("cells", cell);
    let removal = |nodes: &mut dyn Iterator<Item = Node>| {
        let mut effect = Effect::NONE;
        nodes.for_each(|(cell, digit)| effect.remove(grid, digit, Cells::only(cell)));
        effect
    };
    let clash = cluster.iter().find_map(|one| Some((one, rival(grid, cluster, one.colour, one.node)?)));
    if let Some((one, other)) = clash {
        let mut false_ones = cluster.iter().filter(|own| own.colour == one.colour).map(|own| own.node);
        return out.report(&removal(&mut false_ones), &|why| {
            let phrase = show(cluster, one.colour, "medusa-clash", why);
            why.say(phrase.with("clash", Slot::List(vec![named(one.node), named(other)])));
        });
    }
    let all =
        grid.open().iter().flat_map(|cell| grid.candidates(cell).iter().map(move |digit| (cell, digit)));
    let trapped =
        all.filter_map(|node| Some((node, rival(grid, cluster, 0, node)?, rival(grid, cluster, 1, node)?)));
    let trapped = trapped.collect_vec();
    out.report(&removal(&mut trapped.iter().map(|&(node, ..)| node)), &|why| {
        let line = |&(node, a, b): &(Node, Node, Node)| {
            let slot = |node| Slot::List(vec![named(node)]);
            Phrase::new("medusa-trapped").with("target", slot(node)).with("a", slot(a)).with("b", slot(b))
        };
        let phrase = show(cluster, 0, "medusa-trap", why);
        why.say(phrase.with("traps", Slot::Lines(trapped.iter().map(line).collect())));
    })
}

/// Uses and draws the cluster, and names its colours with `first` as A.
fn show(cluster: &[Coloured], first: usize, key: &'static str, why: &mut Reason) -> Phrase {
    let mut colours = [vec![], vec![]];
    for &Coloured { node: (cell, digit), colour, parent } in cluster {
        match parent {
            Some((_, Some(house))) => why.use_place(house, digit),
            Some((_, None)) => why.use_cells([cell]),
            None => {}
        }
        parent.into_iter().for_each(|(from, _)| why.link(from, (cell, digit), true));
        if colour == first {
            why.circle([cell], Digits::only(digit))
        } else {
            why.accent([cell], Digits::only(digit))
        }
        colours[usize::from(colour != first)]
            .push(Phrase::new("placed-digit").digit("digit", digit).cell("cell", cell));
    }
    why.order = cluster.len();
    let [a, b] = colours.map(Slot::List);
    Phrase::new(key).with("a", a).with("b", b)
}
