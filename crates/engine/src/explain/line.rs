//! A line of working. Its formula is written once, as text, and gives both the symbols and the numbers.

use super::Site;
use super::calculator::work_out;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What a line works out. The page has a plain-words title for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LineTitle {
    Input,
    ScaledInput,
    Sum,
    PatchSum,
    Activation,
    Largest,
    Exponentials,
    Probability,
    OwnUnits,
    Error,
    Miss,
    Perceptron,
    MeanBlame,
    Blame,
    ShortcutBlame,
    ProportionalBlame,
    Won,
    Lost,
    ToWinner,
    Slope,
    Delta,
    TotalWeight,
    PassedBack,
    ExactPassedBack,
    Moves,
    Gradient,
    OverPositions,
    Part,
    Mean,
    ExactGradient,
    Penalty,
    Rate,
    Velocity,
    AdamMean,
    AdamSquare,
    AdamDirection,
    Update,
    Frozen,
    Cut,
    Lookup,
    Placed,
    Query,
    Key,
    Value,
    Score,
    Share,
    Mix,
    Carried,
    Gathered,
}

/// A sign, a function's name, or a number with its symbol.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[tsify(rename = "LinePiece")]
pub struct Piece {
    /// Empty for a constant, which is its own symbol.
    pub text: String,
    /// Rounded to `decimals`, once the line is finished.
    pub value: Option<f64>,
    pub decimals: i32,
    pub site: Option<Site>,
    /// The position in the batch of the example that it comes from.
    pub example: Option<usize>,
    /// How many terms it is the total of, in a folded sum.
    pub folded: Option<usize>,
    #[serde(skip)]
    pub exact: f64,
}

pub fn number(symbol: &str, value: impl Into<f64>) -> Piece {
    let exact = value.into();
    Piece { text: symbol.to_owned(), value: Some(exact), exact, ..Piece::default() }
}

impl Piece {
    pub fn at(self, site: Site) -> Self {
        Self { site: Some(site), ..self }
    }
}

/// The words of `formula`, with each symbol that is `known` given its number.
pub fn write(formula: &str, known: &[&Piece]) -> Vec<Piece> {
    let piece =
        |word: &str| match (known.iter().find(|piece| piece.text == word), word.parse::<u8>()) {
            (Some(&piece), _) => piece.clone(),
            (None, Ok(constant)) => number("", constant),
            (None, Err(_)) => Piece { text: word.to_owned(), ..Piece::default() },
        };
    formula.split_whitespace().map(piece).collect()
}

pub(super) fn exactly<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> f64 {
    work_out(pieces, &|piece| piece.exact)
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[tsify(rename = "CalculationDetail")]
pub struct Detail {
    /// Decimals of an ordinary number.
    pub digits: u8,
    /// Whether long sums and lists are written out.
    pub unfolded: bool,
}

/// Past this, a sum that is written out would freeze the page.
const MOST_UNFOLDED: usize = 2_049;

impl Detail {
    /// How many terms or rows to show, where `room` fit in the strip.
    pub(super) fn most(self, room: usize) -> usize {
        if self.unfolded { MOST_UNFOLDED } else { room }
    }

    /// Rounds the lines. They stop before the first number that has overflowed.
    pub(super) fn finish(self, mut lines: Vec<Line>) -> Vec<Line> {
        let is_finite = |line: &Line| {
            let pieces = line.terms.iter().flatten().chain(&line.condition);
            pieces.chain([&line.result]).all(|piece| piece.exact.is_finite())
        };
        lines.truncate(lines.iter().take_while(|line| is_finite(line)).count());
        lines.iter_mut().for_each(|line| line.round(self.digits.clamp(1, 7).into()));
        lines
    }
}

/// `result = formula`, then `terms = result`.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(rename = "CalculationLine")]
pub struct Line {
    pub title: LineTitle,
    #[tsify(type = "LinePiece[]")]
    pub formula: Vec<Piece>,
    /// Why this formula applies, where there is one for each case.
    #[tsify(type = "LinePiece[]")]
    pub condition: Vec<Piece>,
    /// Each but the first starts with its sign. Empty if the result is simply read.
    #[tsify(type = "LinePiece[][]")]
    pub terms: Vec<Vec<Piece>>,
    #[tsify(type = "LinePiece")]
    pub result: Piece,
    /// In a list of like lines, how many there are in all.
    pub among: Option<usize>,
}

impl Line {
    pub(super) fn new(title: LineTitle, result: &Piece, formula: &str, known: &[&Piece]) -> Self {
        let formula = write(formula, known);
        let mut terms: Vec<Vec<Piece>> = Vec::new();
        let mut depth = 0;
        for piece in &formula {
            depth += i32::from(piece.text == "(") - i32::from(piece.text == ")");
            match terms.last_mut() {
                Some(term) if depth > 0 || !matches!(&*piece.text, "+" | "−") => {
                    term.push(piece.clone());
                }
                _ => terms.push(vec![piece.clone()]),
            }
        }
        Self { title, formula, condition: Vec::new(), terms, result: result.clone(), among: None }
    }

    /// A sum. Past `most` terms, the largest stay, with those that are `wanted`, and one number
    /// stands for the others.
    pub(super) fn sum(
        title: LineTitle,
        result: &Piece,
        formula: &str,
        mut terms: Vec<Vec<Piece>>,
        most: usize,
        wanted: &dyn Fn(&Piece) -> bool,
    ) -> Self {
        if terms.len() > most {
            let values: Vec<f64> = terms.iter().map(exactly).collect();
            let rank = |at: usize| {
                if terms[at].iter().any(wanted) { f64::INFINITY } else { values[at].abs() }
            };
            let kept = largest((0..terms.len()).map(rank).collect(), most - 1);
            let others = (0..terms.len()).filter(|at| kept.binary_search(at).is_err());
            let total = number("", others.map(|at| values[at]).sum::<f64>());
            let total = Piece { folded: Some(terms.len() - kept.len()), ..total };
            terms = kept.iter().map(|&at| std::mem::take(&mut terms[at])).collect();
            terms.push(vec![total]);
        }
        if terms.is_empty() {
            terms.push(write("0", &[]));
        }
        for term in terms[1..].iter_mut().filter(|term| term[0].text != "−") {
            term.splice(..0, write("+", &[]));
        }
        Self { terms, ..Self::new(title, result, formula, &[]) }
    }

    /// What a calculator gives for its terms as they are printed. Nothing, if the result is simply read.
    pub fn as_printed(&self) -> Option<f64> {
        let printed = |piece: &Piece| piece.value.unwrap_or(piece.exact);
        (!self.terms.is_empty()).then(|| work_out(self.terms.iter().flatten(), &printed))
    }

    /// Puts a sum in brackets, and divides it by `divisor`, a formula.
    pub(super) fn over(mut self, divisor: &str, known: &Piece) -> Self {
        let last = self.terms.len() - 1;
        self.terms[0].splice(..0, write("(", &[]));
        self.terms[last].extend(write(&format!(") / {divisor}"), &[known]));
        self
    }

    pub(super) fn when(self, condition: &str, known: &Piece) -> Self {
        Self { condition: write(condition, &[known]), ..self }
    }

    /// For a subtotal that training does not keep: adds the line, and returns what it comes to.
    pub(super) fn worked_into(mut self, lines: &mut Vec<Self>) -> Piece {
        self.result.exact = exactly(self.terms.iter().flatten());
        let result = self.result.clone();
        lines.push(self);
        result
    }
}

/// The positions of the `count` largest values, in their own order. The earliest wins a tie.
pub fn largest(values: Vec<f64>, count: usize) -> Vec<usize> {
    let mut kept: Vec<usize> = Vec::new();
    for (at, value) in values.iter().enumerate() {
        let rank = kept.partition_point(|&other| values[other] >= *value);
        kept.insert(rank, at);
        kept.truncate(count);
    }
    kept.sort_unstable();
    kept
}
