//! A pupil's calculator: it works out a line from the signs and numbers as they are written.

use super::line::Piece;

/// `read` gives the value to use for each number. A line that makes no sense is NaN.
pub fn work_out<'a>(
    pieces: impl IntoIterator<Item = &'a Piece>,
    read: &dyn Fn(&Piece) -> f64,
) -> f64 {
    let pieces: Vec<&Piece> = pieces.into_iter().collect();
    let mut calculator = Calculator { rest: &pieces, read };
    let value = calculator.sum();
    if calculator.rest.is_empty() { value } else { f64::NAN }
}

struct Calculator<'a> {
    rest: &'a [&'a Piece],
    read: &'a dyn Fn(&Piece) -> f64,
}

impl Calculator<'_> {
    fn takes(&mut self, sign: &str) -> bool {
        let found = self.rest.first().is_some_and(|piece| piece.text == sign);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn sum(&mut self) -> f64 {
        let mut total = self.product();
        // A term that is taken away starts with its own minus sign.
        while self.takes("+") || self.rest.first().is_some_and(|piece| piece.text == "−") {
            total += self.product();
        }
        total
    }

    fn product(&mut self) -> f64 {
        let mut total = self.factor();
        loop {
            if self.takes("×") {
                total *= self.factor();
            } else if self.takes("/") {
                total /= self.factor();
            } else {
                return total;
            }
        }
    }

    fn factor(&mut self) -> f64 {
        let Some(piece) = self.rest.split_off_first() else { return f64::NAN };
        let value = match piece.text.as_str() {
            _ if piece.value.is_some() => (self.read)(piece),
            "−" => -self.factor(),
            "(" => self.sum_until(")"),
            "|" => self.sum_until("|").abs(),
            "√" => self.factor().sqrt(),
            "max" if self.takes("(") => self.largest(),
            "exp" => libm::exp(self.factor()),
            "ln" => libm::log(self.factor()),
            "tanh" => libm::tanh(self.factor()),
            "sign" => Some(self.factor()).filter(|&value| value != 0.0).map_or(0.0, f64::signum),
            _ => f64::NAN,
        };
        if self.takes("²") { value * value } else { value }
    }

    fn largest(&mut self) -> f64 {
        let mut largest = self.sum();
        while self.takes(";") {
            largest = largest.max(self.sum());
        }
        if self.takes(")") { largest } else { f64::NAN }
    }

    fn sum_until(&mut self, end: &str) -> f64 {
        let value = self.sum();
        if self.takes(end) { value } else { f64::NAN }
    }
}
