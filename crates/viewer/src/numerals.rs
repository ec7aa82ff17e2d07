//! Text taken apart into a pattern and its numbers, so that many like texts cost few bytes.
//!
//! Every digit of the text goes into a number, so a digit in a pattern can stand for one: it says
//! how many decimal places the number has. `web/cards.js` puts the text together again.

/// With these, a number is exact in JavaScript. Longer runs of digits become several numbers.
const MAX_WHOLE_DIGITS: usize = 9;
const MAX_PLACES: usize = 4;

/// Returns the text's pattern, and adds its numbers, each in units of its last place.
pub(crate) fn take_apart(text: &str, numbers: &mut Vec<i64>) -> String {
    let mut pattern = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.bytes().position(|byte| byte.is_ascii_digit()) {
        pattern += &rest[..start];
        rest = &rest[start..];
        // A leading zero would be lost, so it is a number of its own.
        let whole = digits(rest, if rest.starts_with('0') { 1 } else { MAX_WHOLE_DIGITS });
        rest = &rest[whole.len()..];
        let part = rest.strip_prefix('.').map_or("", |after| digits(after, MAX_PLACES));
        if !part.is_empty() {
            rest = &rest[1 + part.len()..];
        }
        let all = whole.bytes().chain(part.bytes());
        numbers.push(all.fold(0, |number, digit| 10 * number + i64::from(digit - b'0')));
        pattern.push(char::from(b'0' + part.len() as u8));
    }
    pattern + rest
}

fn digits(text: &str, most: usize) -> &str {
    &text[..text.bytes().take(most).take_while(u8::is_ascii_digit).count()]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `tests/browser/unpack.test.js` puts the same texts together.
    #[test]
    fn every_digit_goes_into_a_number() {
        let check = |text, pattern: &str, expected: &[i64]| {
            let mut numbers = Vec::new();
            assert_eq!(take_apart(text, &mut numbers), pattern);
            assert_eq!(numbers, expected);
        };
        check("at [-8.5, 10.0], 0.05 × 9°.", "at [-1, 1], 2 × 0°.", &[85, 100, 5, 9]);
        check("agent 007, v1.", "agent 000, v0.", &[0, 0, 7, 1]);
        check("12345678912.345678", "040", &[123_456_789, 123_456, 78]);
    }
}
