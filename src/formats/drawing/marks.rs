//! What can stand between two cells, in text.

use crate::puzzle::{Cell, Constraint, Mark};

/// A sign, a number rule, or both as in `1>`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Between {
    /// One of `<`, `>`, `^` and `v`. The point is at the smaller cell.
    pub sign: Option<char>,
    pub rule: Option<Mark>,
}

/// A sign in its plain spelling.
pub(super) fn sign(character: char) -> Option<char> {
    match character {
        '<' | '‹' | '＜' => Some('<'),
        '>' | '›' | '＞' => Some('>'),
        '^' | '∧' | 'Λ' | '˄' | 'ʌ' => Some('^'),
        'v' | '∨' | '˅' => Some('v'),
        _ => None,
    }
}

impl Between {
    /// Reads a mark without its brackets.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let sign = text.chars().find_map(sign);
        let rest = text.replacen(|character| self::sign(character).is_some(), "", 1);
        let number = |digits: &str| digits.trim().parse().ok();
        let rule = match rest.trim() {
            "" => return sign.map(|_| Self { sign, rule: None }),
            "o" | "O" | "○" | "◦" => Mark::Difference(1),
            "*" | "●" => Mark::Ratio(2),
            "X" | "x" => Mark::Sum(10),
            "V" => Mark::Sum(5),
            rest => match (rest.strip_prefix(['x', '×']), rest.strip_prefix('+')) {
                (Some(factor), _) => Mark::Ratio(number(factor)?),
                (_, Some(total)) => Mark::Sum(number(total)?),
                _ => Mark::Difference(number(rest)?),
            },
        };
        Some(Self { sign, rule: Some(rule) })
    }

    /// Whether a drawn mark says all that a constraint does. Any other rule goes on a line of its own.
    pub fn shows(mark: Mark, cells: [Cell; 2], constraint: &Constraint) -> bool {
        let is_drawn = matches!(mark, Mark::Greater | Mark::Difference(_) | Mark::Ratio(_) | Mark::Sum(_));
        is_drawn && mark.between(cells) == *constraint
    }

    /// The mark as we draw it. With `dots`, a difference of 1 is a white dot.
    pub fn text(self, dots: bool) -> String {
        let sign = self.sign.map(String::from).unwrap_or_default();
        match self.rule {
            Some(Mark::Difference(1)) if dots => format!("(o{sign})"),
            Some(Mark::Difference(value)) => format!("({value}{sign})"),
            Some(Mark::Ratio(2)) => format!("(*{sign})"),
            Some(Mark::Ratio(value)) => format!("(x{value}{sign})"),
            Some(Mark::Sum(10)) => format!("(X{sign})"),
            Some(Mark::Sum(5)) => format!("(V{sign})"),
            Some(Mark::Sum(value)) => format!("(+{value}{sign})"),
            _ => sign,
        }
    }

    /// The constraints on two neighbours, the earlier cell first.
    pub fn constraints(self, [first, second]: [Cell; 2]) -> impl Iterator<Item = Constraint> {
        let order = |sign| if matches!(sign, '>' | 'v') { [first, second] } else { [second, first] };
        let greater = self.sign.map(|sign| Mark::Greater.between(order(sign)));
        self.rule.map(|rule| rule.between([first, second])).into_iter().chain(greater)
    }
}
